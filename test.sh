#!/bin/sh
# Runs every test: the library's, the command's, and the page's in Chromium against the real binary.
set -eu
cd "$(dirname "$0")"

cargo test --workspace --locked

cd crates/cubewright-web/ui
npm ci --no-audit --no-fund
npm test
npm run test:browser
