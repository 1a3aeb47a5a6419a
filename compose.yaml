# docker compose run --rm bot setup telegram    (or: setup line)
# docker compose up -d
services:
  bot:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    env_file:
      - path: .env
        required: false
    environment:
      DATABASE_URL: postgres://taokost:${POSTGRES_PASSWORD:-taokost}@database/taokost
      HOST: 0.0.0.0
      PORT: "8000"
    ports:
      - 127.0.0.1:8000:8000 # For an HTTPS proxy on this machine.
    volumes:
      - settings:/data
    networks: [default, storage]
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: taokost
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-taokost}
      POSTGRES_DB: taokost
    volumes:
      - tables:/var/lib/postgresql/data
    networks: [storage]
    healthcheck:
      # Over TCP, since the server that the first start runs for a moment listens on a socket only.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, taokost]
      interval: 5s
      retries: 12

networks:
  storage:
    internal: true # Only the bot reaches the database.

volumes:
  settings:
  tables:
