# One container:            docker compose up -d --build
# PostgreSQL and workers:   set POSTGRES_PASSWORD in .env, and add --profile scale (docs/scaling.md)

# docs/security.md says why each of these rights is needed.
x-moobot: &moobot
  build: .
  restart: unless-stopped
  stop_grace_period: 70s
  init: true
  read_only: true
  tmpfs:
    - /tmp
  cap_drop:
    - ALL
  security_opt:
    - no-new-privileges:true
    - seccomp=deploy/seccomp.json
    - apparmor=unconfined
    - systempaths=unconfined

services:
  moobot:
    <<: *moobot
    env_file: .env
    environment:
      MOOBOT_DATA: /data
      # With a password set, the bot uses the database below and leaves judging to the workers.
      DATABASE_URL: ${DATABASE_URL:-${POSTGRES_PASSWORD:+postgres://moobot@db/moobot}}
      PGPASSWORD: ${POSTGRES_PASSWORD:-${PGPASSWORD:-}}
      MOOBOT_JUDGE_SLOTS: ${MOOBOT_JUDGE_SLOTS:-${POSTGRES_PASSWORD:+0}}
    volumes:
      - data:/data
    networks: [default, inside]

  # A worker gets no .env, and so no chat token, and it cannot reach the internet.
  worker:
    <<: *moobot
    profiles: [scale]
    command: worker
    environment:
      DATABASE_URL: postgres://moobot@db/moobot
      PGPASSWORD: ${POSTGRES_PASSWORD:-}
      MOOBOT_JUDGE_SLOTS: 1
      MOOBOT_PROBLEMS: ${MOOBOT_PROBLEMS:-}
    networks: [inside]
    depends_on: [db]
    deploy:
      replicas: 2

  db:
    image: postgres:17
    profiles: [scale]
    restart: unless-stopped
    environment:
      POSTGRES_USER: moobot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    networks: [inside]

networks:
  inside:
    internal: true

volumes:
  data:
  postgres:
