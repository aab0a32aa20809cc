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
    if ldd -r "$1/bin/millwright" 2>&1 | grep -E 'undefined symbol|not found|libiconv'; then fail "a library is lacking"; fi
    grep -qE 'libGL\.so\.1 => /(usr/)?lib' <<<"$libraries" || fail "not the system's OpenGL"
    output=$("${run[@]}" learn <<<"d6")
    [[ $output == *"Black plays "* ]] || fail "no lesson: $output"
    output=$("${run[@]}" learn --list --language de)
    [[ $output == *"Drei in einer Reihe"* ]] || fail "no German: $output"
    output=$("${run[@]}" train <<<"hint")
    [[ $output == *"Puzzle 1."* ]] || fail "no puzzle: $output"
    [[ -s $1/share/doc/millwright/licences/imgui/LICENSE.txt ]] || fail "no licences"
    if grep GPL "$1/share/doc/millwright/licences/README" | grep -vE 'GCC-exception|^wxwidgets| OR '; then fail "terms that we do not meet"; fi
    printf '[White "M\374ller \200"]\n1. d6\n' | "${run[@]}" games import - >/dev/null
    output=$("${run[@]}" games list)
    [[ $output == *"Müller €"* ]] || fail "Windows-1252 does not read: $output"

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
dpkg-deb --field "$root"/dist/millwright_*.deb Maintainer | grep -qE '^.+ <.+@.+>$' || fail "no maintainer's address"
grep -q "Omar Cornut" "$scratch/system/usr/share/doc/millwright/copyright" || fail "the copyright file lacks the libraries"
echo "both packages work"
