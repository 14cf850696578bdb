# A whole site on one machine. docs/deploying.md says what goes in .env.
name: asalto

x-asalto: &asalto
  build: .
  init: true
  restart: unless-stopped
  env_file: .env
  environment:
    ASALTO_URL: https://${ASALTO_DOMAIN:?set it in .env to the name of the site}
    ASALTO_HTTPS_ONLY: "1"
    ASALTO_TRUSTED_PROXIES: "1"
    ASALTO_LOG_LEVEL: ${ASALTO_LOG_LEVEL:-info}
    DATABASE_URL: postgres://asalto:${POSTGRES_PASSWORD:?set it in .env to letters and digits}@postgres/asalto
    REDIS_URL: redis://redis:6379/0
  volumes:
    - data:/data # the secret key and the uploads
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  logging: &rotated
    driver: local

services:
  web:
    <<: *asalto
    command: asalto serve --host 0.0.0.0 --web-only --workers ${WEB_PROCESSES:-2}

  worker:
    <<: *asalto
    command: asalto worker
    healthcheck: { disable: true } # /readyz watches the worker and beat

  beat:
    <<: *asalto
    command: asalto beat
    healthcheck: { disable: true }

  postgres:
    image: postgres:17
    restart: unless-stopped
    command: postgres -c max_connections=200
    environment:
      POSTGRES_USER: asalto
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the temporary server of a first start does not answer.
      test: pg_isready --host 127.0.0.1 --username asalto
      interval: 5s
      start_period: 1m
    logging: *rotated

  redis:
    image: redis:7
    restart: unless-stopped
    command: ["redis-server", "--save", ""] # it holds nothing that must last
    healthcheck:
      test: redis-cli ping
      interval: 5s
    logging: *rotated

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      ASALTO_DOMAIN: ${ASALTO_DOMAIN}
      ASALTO_UPSTREAM: web:8000
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [web]
    logging: *rotated

volumes:
  data:
  postgres:
  certificates:
