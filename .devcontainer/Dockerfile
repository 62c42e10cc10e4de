# A JDK, Maven and git, for a machine on which nothing can be installed.
FROM debian:12.11-slim

ENV LANG=C.UTF-8
RUN apt-get update \
    && apt-get install -y --no-install-recommends openjdk-17-jdk-headless maven git ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --shell /bin/bash student
