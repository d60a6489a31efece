# The agent, for AgentCore Runtime, which takes ARM64 images of up to 2 GB. See docs/serving.md.
#   docker buildx build --platform linux/arm64 --tag workshop-agent --load .
FROM python:3.12-slim

ENV DOCKER_CONTAINER=1 \
    OPENBLAS_NUM_THREADS=1 \
    PYTHONUNBUFFERED=1 \
    WORKSHOP_CACHE=/app/cache \
    WORKSHOP_HOME=/app/home

COPY . /src
RUN pip install --no-cache-dir --constraint /src/requirements.txt "/src[aws,sql,redis,anthropic,openai]"

RUN useradd --create-home agent && install --directory --owner agent /app
USER agent
WORKDIR /app

# This fetches the tokenizer and the embedding model, and no language model.
RUN python -c "from workshop.models import count_tokens, embed; count_tokens('ready'); embed(['ready'])"

# For an agent of your own, COPY its module here, and add "my_agent:open_mine" to the command.
EXPOSE 8080
CMD ["python", "-m", "workshop.serve"]
