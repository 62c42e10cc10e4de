#!/usr/bin/env bash
# Gradescope runs this once, as root and with a network, to build its image.
set -euo pipefail
cd "${AUTOGRADER:-/autograder}/source"
export LC_ALL=C.UTF-8 DEBIAN_FRONTEND=noninteractive

if ! command -v javac >/dev/null || ! command -v mvn >/dev/null; then
  apt-get update
  apt-get install -y openjdk-17-jdk-headless maven
fi

# Ubuntu 22.04's Maven is too old for the lab, but it can fetch a newer one.
maven=3.9.9
mkdir -p .lab
(
  cd .lab
  mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy -DoutputDirectory=. \
    -Dartifact=org.apache.maven:apache-maven:$maven:tar.gz:bin
  tar xzf apache-maven-$maven-bin.tar.gz
)
PATH=$PWD/.lab/apache-maven-$maven/bin:$PATH sh lab setup
