#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image. The image's compiler is too
# old to build Foresight, so the zip holds the program with its libraries and their loader.
set -euo pipefail
cd "$(dirname "$0")"

apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
    g++ default-jdk-headless python3 spim

mkdir -p bin
cat >bin/foresight <<EOF
#!/bin/sh
exec '$PWD/runtime/ld-linux-x86-64.so.2' --library-path '$PWD/runtime' '$PWD/runtime/foresight' "\$@"
EOF
chmod +x bin/foresight runtime/*
bin/foresight --version
