#!/bin/sh
# Builds the app as a static site, in target/site.
set -eu
cd "$(dirname "$0")"
site=${CARGO_TARGET_DIR:-$PWD/target}/site
ui=crates/cubewright-web/ui

crates/cubewright-wasm/build.sh $ui/wasm/engine
cd $ui
npm ls >/dev/null 2>&1 || npm ci --no-audit --no-fund
npx vite build --config vite.site.config.ts --outDir "$site" --emptyOutDir
echo "The site is in $site. To try it: python3 -m http.server -b 127.0.0.1 -d $site"
