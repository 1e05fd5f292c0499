#!/bin/sh
# Gradescope runs this once, as root on Ubuntu, when it builds the autograder's image.
set -eu

packages=$(cat "$(dirname "$0")/packages.txt")
command -v make >/dev/null || packages="make $packages"
command -v mvn >/dev/null || packages="maven $packages"
command -v bwrap >/dev/null || packages="bubblewrap $packages"
javac --release 17 -version >/dev/null 2>&1 || packages="openjdk-17-jdk-headless $packages"

if [ -n "$packages" ]; then
  apt-get update
  # shellcheck disable=SC2086 # Each word is a package.
  DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends $packages
fi
