#!/usr/bin/env bash
# What ./run package made works somewhere else, with nothing from the checkout.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d "${TMPDIR:-/tmp}/millwright package.XXXXXX")
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

try() { # PREFIX
    local libraries output run=(env -i "MILLWRIGHT_HOME=$scratch/home" "$1/bin/millwright-cli")
    libraries=$(ldd "$1/bin/millwright" "$1/bin/millwright-cli" "$1"/lib/millwright/*)
    if grep '=>' <<<"$libraries" | grep -vF "=> $1/" | grep -vE '=> /(usr/)?lib'; then fail "libraries from elsewhere"; fi
    grep -qE 'libGL\.so\.1 => /(usr/)?lib' <<<"$libraries" || fail "not the system's OpenGL"
    output=$("${run[@]}" learn <<<"d6")
    [[ $output == *"Right."* ]] || fail "no lesson: $output"
    output=$("${run[@]}" train <<<"hint")
    [[ $output == *"Puzzle 1."* ]] || fail "no puzzle: $output"
    [[ -s $1/share/doc/millwright/licences/imgui/LICENSE.txt ]] || fail "no licences"

    rm -f "$scratch/frame"
    # shellcheck disable=SC2016 # the inner shell expands them
    MILLWRIGHT_HOME=$scratch/home xvfb-run -a bash -c '"$0" --no-tables --describe "$1" & for _ in {1..300}; do
        [[ -s $1 ]] && break; sleep 0.1; done; kill $!' "$1/bin/millwright" "$scratch/frame"
    grep -q "Three in a row" "$scratch/frame" || fail "the window did not open"
}

tar -xzf "$root"/dist/millwright-*.tar.gz -C "$scratch"
try "$scratch"/millwright-*
dpkg-deb --extract "$root"/dist/millwright_*.deb "$scratch/system"
try "$scratch/system/usr"
echo "both packages work"
