#!/bin/sh
# Generates ./configure in a checkout. A release tarball already has it.
set -eu
cd "$(dirname "$0")"
mkdir -p build-aux/m4
exec autoreconf --install "$@"
