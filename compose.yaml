# Untried: no container engine was at hand when this was written.
#
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" > .env
#   docker compose up -d
#   docker compose exec server audit keys create me
x-audit: &audit
  build: .
  restart: unless-stopped
  stop_grace_period: 20s
  environment:
    AUDIT_DATABASE: postgres://audit:${POSTGRES_PASSWORD:?}@db/audit
    AUDIT_BASE_URL: ${AUDIT_BASE_URL:-}
  depends_on:
    db:
      condition: service_healthy

services:
  server:
    <<: *audit
    command: [serve, --workers, "0"]
    ports: ["127.0.0.1:8080:8080"]

  worker:
    <<: *audit
    command: [worker]
    deploy:
      replicas: 2

  db:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: audit
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["db:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, audit]
      interval: 2s
      retries: 30

volumes:
  db:
