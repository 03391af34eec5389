# Two processes on PostgreSQL. Put DISCORD_TOKEN and POSTGRES_PASSWORD in a .env file in this folder, then:
# docker compose -f compose.shards.yaml up -d --build
name: moothall-shards

x-bot: &bot
  extends:
    file: compose.yaml
    service: bot
  depends_on:
    postgres:
      condition: service_healthy

x-settings: &settings
  MOOTHALL_DATABASE_URL: postgresql://moothall@postgres/moothall
  # Apart from the address, where some characters would need escaping.
  PGPASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
  MOOTHALL_SHARD_COUNT: 2

services:
  shard-0:
    <<: *bot
    environment:
      <<: *settings
      MOOTHALL_SHARD_IDS: 0

  shard-1:
    <<: *bot
    environment:
      <<: *settings
      MOOTHALL_SHARD_IDS: 1

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: moothall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, moothall]
      interval: 5s
      retries: 12
    restart: unless-stopped
    logging:
      driver: local

volumes:
  data:
  postgres:
