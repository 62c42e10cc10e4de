#!/usr/bin/env bash
# Gradescope runs this once, as root and with a network, to build its image.
set -euo pipefail
cd "${AUTOGRADER:-/autograder}/source"
export LC_ALL=C.UTF-8 DEBIAN_FRONTEND=noninteractive

# Prints the folder of a JDK that is version 17 or later. An image may also have an older one.
find_jdk() {
  for javac in "$(command -v javac)" /usr/lib/jvm/*/bin/javac; do
    version=$("$javac" -version 2>&1 | sed -n 's/^javac \([0-9][0-9]*\).*/\1/p') || true
    if [ "${version:-0}" -ge 17 ]; then
      dirname "$(dirname "$(readlink -f "$javac")")"
      return
    fi
  done
  return 1
}

if ! find_jdk >/dev/null || ! command -v mvn >/dev/null; then
  apt-get update
  apt-get install -y maven
  find_jdk >/dev/null || apt-get install -y openjdk-17-jdk-headless || true
fi
if ! JAVA_HOME=$(find_jdk); then
  echo "The lab needs JDK 17 or later, and this image has none. Choose Ubuntu 22.04 or later." >&2
  exit 1
fi
export JAVA_HOME
mkdir -p .lab
echo "$JAVA_HOME" >.lab/java-home

# Ubuntu 22.04's Maven is too old for the lab, but it can fetch a newer one.
maven=3.9.9
(
  cd .lab
  mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy -DoutputDirectory=. \
    -Dartifact=org.apache.maven:apache-maven:$maven:tar.gz:bin
  tar xzf apache-maven-$maven-bin.tar.gz
)
PATH=$PWD/.lab/apache-maven-$maven/bin:$PATH sh lab setup
