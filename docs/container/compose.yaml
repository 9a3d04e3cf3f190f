# A school over HTTPS. Its settings go in a file named .env, beside this one: see ../deploy.md.
name: craps-trainer

services:
  school:
    build:
      context: ../..
      dockerfile: docs/container/Dockerfile
    command:
      - --domain=${DOMAIN:?put a line like DOMAIN=school.example in .env}
      - --processes=${PROCESSES:-1}
    env_file: .env
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - school:/school # records, backups and certificates
    sysctls:
      net.ipv4.ip_unprivileged_port_start: 0 # so that ports 80 and 443 need no root
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    init: true
    restart: unless-stopped
    stop_grace_period: 2m # the app backs up as it stops
    logging:
      driver: local # which rotates its files

volumes:
  school:
