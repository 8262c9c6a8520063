#!/bin/sh
# Prints how to compile for WebAssembly, on three lines: the compiler, the target, and the sysroot,
# which is blank for the compiler's own. WASI_SDK_PATH names a wasi-sdk, and WASI_SYSROOT a sysroot.
set -eu

sdk=${WASI_SDK_PATH:-}
sysroot=${WASI_SYSROOT:-${sdk:+$sdk/share/wasi-sysroot}}

# The target was renamed, and a new sysroot may know only the new name.
target=wasm32-wasi
if [ -d "${sysroot:-/usr}/lib/wasm32-wasip1" ] && [ ! -d "${sysroot:-/usr}/lib/$target" ]; then
    target=wasm32-wasip1
fi
printf '%s\n' "${sdk:+$sdk/bin/}clang" $target "$sysroot"
