# A lasting server, to go behind a reverse proxy. docs/host/lasting-server.md says how to run it.
FROM python:3.12-slim
WORKDIR /opt/gofish
COPY pyproject.toml README.md LICENSE ./
COPY src src
RUN pip install --no-cache-dir . && install -d -o 10001 -g 10001 /data
USER 10001:10001
ENV GOFISH_HOME=/data
VOLUME /data
EXPOSE 8642
ENTRYPOINT ["gofish", "serve", "--no-browser"]
