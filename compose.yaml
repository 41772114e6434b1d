name: keezen

services:
  keezen:
    build: .
    restart: unless-stopped
    depends_on:
      database:
        condition: service_healthy
    environment:
      KEEZEN_DATABASE: postgresql://keezen@database/keezen
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?put a long random POSTGRES_PASSWORD in .env}
      KEEZEN_DOMAIN: ${KEEZEN_DOMAIN:-}
      KEEZEN_NO_OPEN_TABLES: ${KEEZEN_NO_OPEN_TABLES:-}
      KEEZEN_MAX_STORAGE: ${KEEZEN_MAX_STORAGE:-}
      # A proxy on the host arrives from the gateway of Docker's network, which is in one of these.
      KEEZEN_PROXY: ${KEEZEN_PROXY:-172.16.0.0/12,192.168.0.0/16}
    ports:
      - 127.0.0.1:8764:8764
    volumes:
      - files:/data

  database:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_USER: keezen
      POSTGRES_PASSWORD: *password
    healthcheck:
      # Over TCP: while it sets itself up, it already answers on its socket.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "keezen"]
      interval: 5s
      start_period: 60s
    volumes:
      - database:/var/lib/postgresql

volumes:
  database:
  files:
