ARG BUILD_IMAGE=golang:1.26-bookworm
ARG RUN_IMAGE=debian:bookworm-slim

FROM ${BUILD_IMAGE} AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags=-s -o /moobot .

FROM ${RUN_IMAGE}
# The JDK's package needs the folder for manuals that slim images lack.
RUN mkdir -p /usr/share/man/man1 \
 && apt-get update \
 && apt-get install -y --no-install-recommends \
      ca-certificates fonts-nanum bubblewrap g++ python3 python3-numpy pypy3 default-jdk-headless nodejs \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --uid 10001 --no-create-home --home-dir /data moobot \
 && install -d -o moobot -g moobot -m 700 /data
COPY --from=build /moobot /usr/local/bin/moobot
USER 10001
# The home folder is /data too, so an empty MOOBOT_DATA from an --env-file still keeps the data there.
ENV MOOBOT_DATA=/data HOME=/data
WORKDIR /data
VOLUME /data
ENTRYPOINT ["moobot"]
CMD ["serve"]
