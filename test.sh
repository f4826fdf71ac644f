#!/bin/sh
# Runs every test: the library's, the command's, the Python package's, and the page's in Chromium,
# against both the real binary and the static site. It first installs what they lack.
set -eu
cd "$(dirname "$0")"

install_package() {
    if ! command -v apt-get >/dev/null; then
        echo "The tests need $*: please install that." >&2
        exit 1
    fi
    [ "$(id -u)" = 0 ] && as_root="env" || as_root="sudo env"
    $as_root apt-get update -qq
    $as_root DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

has() { command -v "$1" >/dev/null; }

# The browser tests take half as long again without the headless shell, which only Debian has.
install_browsers() {
    [ -z "${CUBEWRIGHT_CHROMIUM-}" ] || return 0
    has chromium || has chromium-browser || has google-chrome ||
        install_package chromium fonts-dejavu-core
    if ! has chromium-headless-shell && apt-cache show chromium-headless-shell >/dev/null 2>&1; then
        install_package chromium-headless-shell
    fi
}

python_folder=${CARGO_TARGET_DIR:-$PWD/target}/python
install_python() {
    python3 -c 'import ensurepip' 2>/dev/null || install_package python3 python3-venv
    [ -x "$python_folder/bin/pip" ] || python3 -m venv "$python_folder"
    "$python_folder/bin/pip" install -q --no-compile -r crates/cubewright-py/requirements.txt
}

# Debian's own Node.js may be too old, so a missing or old one comes from conda-forge if it can.
node_suits() {
    has npm && node -e 'const [a, b] = process.versions.node.split(".").map(Number);
        process.exit(a > 22 || (a === 22 && b >= 12) || (a === 20 && b >= 19) ? 0 : 1)'
}
node_folder=${CARGO_TARGET_DIR:-$PWD/target}/node
PATH=$node_folder/bin:$PATH
if ! node_suits; then
    if has micromamba; then
        micromamba create -qy -p "$node_folder" -c conda-forge "nodejs>=22.12"
    else
        install_package nodejs npm
    fi
    hash -r
    node_suits || { echo "The tests need Node.js ^20.19, or 22.12 or later." >&2; exit 1; }
fi

# Installing mostly waits for the network.
(
    install_python
    install_browsers
) &
tools=$!

# Compiling to WebAssembly mostly keeps to one core, so it goes on beside the rest.
./site.sh &
site=$!

# The tests spend longer in the library than the optimizer does.
export CARGO_PROFILE_DEV_OPT_LEVEL=2
cargo test --locked --workspace --exclude cubewright-wasm --exclude cubewright-bind

wait $tools
rm -rf "$python_folder/wheel"
"$python_folder/bin/maturin" build --profile dev --features as-tested --compatibility off \
    --out "$python_folder/wheel"
"$python_folder/bin/pip" install -q --force-reinstall "$python_folder"/wheel/*.whl
"$python_folder/bin/pytest" -q

wait $site
cd crates/cubewright-web/ui
npm test
npm run test:browser
