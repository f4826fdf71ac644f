#!/bin/sh
# Packages the workspace's crates with the built page inside cubewright-web, so that installing them
# needs no Node. `package.sh publish` publishes them instead. Other arguments go to cargo.
set -eu
cd "$(dirname "$0")"

action=package
if [ "${1-}" = publish ]; then
    action=publish
    shift
    git diff --quiet HEAD || { echo "commit your changes before publishing" >&2; exit 1; }
fi

trap 'rm -rf page' EXIT
(cd ui && { npm ls >/dev/null 2>&1 || npm ci --no-audit --no-fund; })
npm --prefix ui run build -- --outDir ../page --emptyOutDir
# From the root, cargo takes the default members, which are the crates that are published.
# The page is not under version control, which cargo counts as dirty.
cargo "$action" --manifest-path ../../Cargo.toml --allow-dirty "$@"
