# The site, PostgreSQL and Caddy on one machine. See docs/operating.md.
name: wordded

services:
  site:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      DATABASE_URL: postgres://wordded@database/wordded
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
      WORDDED_BASE_URL: ${WORDDED_BASE_URL:?Set WORDDED_BASE_URL in .env}
      WORDDED_TRUSTED_PROXIES: &proxy ${PROXY_NETWORK:-172.30.80}.2
    volumes: [site:/data]
    networks: [front, back]
    depends_on:
      database:
        condition: service_healthy
    init: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    stop_grace_period: 20s

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: wordded
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes: [database:/var/lib/postgresql/data]
    networks: [back]
    shm_size: 256mb
    healthcheck:
      # By TCP, which stays shut while a new database is being made.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, wordded]
      interval: 5s
      retries: 20

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      WORDDED_BASE_URL: ${WORDDED_BASE_URL:?Set WORDDED_BASE_URL in .env}
      WORDDED_UPSTREAM: site:8000
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: [./deploy/Caddyfile:/etc/caddy/Caddyfile:ro, caddy:/data]
    networks:
      front:
        ipv4_address: *proxy

networks:
  front:
    ipam:
      config:
        # Other containers get the upper half, so none can take the trusted address.
        - subnet: ${PROXY_NETWORK:-172.30.80}.0/24
          ip_range: ${PROXY_NETWORK:-172.30.80}.128/25
  back:
    internal: true

volumes:
  site:
  database:
  caddy:
