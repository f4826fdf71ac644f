#!/bin/sh
# Builds the engine as a WebAssembly module, and the JavaScript that loads it, into a folder:
#
#     build.sh FOLDER
set -eu
mkdir -p "$1"
folder=$(cd "$1" && pwd)
cd "$(dirname "$0")/../.."
target=wasm32-unknown-unknown
output=${CARGO_TARGET_DIR:-$PWD/target}
toolchain=$output/toolchain

# The target comes from rustup where it can be had, and otherwise in a toolchain from conda-forge.
has_target() { [ -d "$(rustc --print target-libdir --target $target)" ]; }
if has_target || { [ ! -x "$toolchain/bin/rustc" ] && rustup target add $target 2>/dev/null; }; then
    rustc=rustc
elif [ -x "$toolchain/bin/rustc" ] ||
    micromamba create -qy -p "$toolchain" -c conda-forge rust=1.96 rust-std-$target=1.96; then
    rustc=$toolchain/bin/rustc
else
    echo "Rust has no $target target. Add it with rustup, or install micromamba." >&2
    exit 1
fi

RUSTC=$rustc RUSTFLAGS="-C target-feature=+simd128" \
    cargo build --locked -p cubewright-wasm --profile wasm --target $target
# In a folder of its own, it does not wait for any other build.
CARGO_PROFILE_DEV_OPT_LEVEL=0 cargo run --locked -p cubewright-bind --target-dir "$output/bind" -- "$output/$target/wasm/cubewright_wasm.wasm" "$folder"
