# docs/security.md says why each of these rights is needed.
services:
  moobot:
    build: .
    restart: unless-stopped
    stop_grace_period: 70s
    env_file: .env
    environment:
      MOOBOT_DATA: /data
    volumes:
      - data:/data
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

volumes:
  data:
