# Untried: no container engine was at hand when this was written.
FROM golang:1.26-bookworm AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -tags nomsgpack -ldflags='-s -w' -o /audit ./cmd/audit

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates fonts-nanum \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home --home-dir /data audit
COPY --from=build /audit /usr/local/bin/audit
USER 10001
WORKDIR /data
VOLUME /data
ENV AUDIT_LISTEN=:8080
EXPOSE 8080
ENTRYPOINT ["audit"]
CMD ["serve"]
