# Sendback with Weaviate. The first time: docker compose run --rm sendback init /shop --sample
services:
  sendback:
    build: .
    restart: unless-stopped
    ports: ["127.0.0.1:8000:8000"]
    environment:
      SENDBACK_WEAVIATE_URL: http://weaviate:8080
      # These are passed on if they are set.
      SENDBACK_STOREFRONT_SECRET:
      SENDBACK_SMTP_URL:
      SENDBACK_MODEL:
      SENDBACK_MODEL_URL:
      OPENAI_API_KEY:
      ANTHROPIC_API_KEY:
      MISTRAL_API_KEY:
    volumes:
      - shop:/shop
      - models:/home/sendback/.cache
    depends_on:
      weaviate: {condition: service_healthy}

  weaviate:
    image: cr.weaviate.io/semitechnologies/weaviate:1.39.0
    restart: unless-stopped
    environment:
      # No port is published, so only Sendback can reach it.
      AUTHENTICATION_ANONYMOUS_ACCESS_ENABLED: "true"
      PERSISTENCE_DATA_PATH: /var/lib/weaviate
      CLUSTER_HOSTNAME: node1
      DISABLE_TELEMETRY: "true"
    volumes:
      - weaviate:/var/lib/weaviate
    healthcheck:
      test: [CMD, wget, --quiet, --spider, "http://127.0.0.1:8080/v1/.well-known/ready"]
      interval: 5s
      retries: 24

volumes:
  shop:
  models:
  weaviate:
