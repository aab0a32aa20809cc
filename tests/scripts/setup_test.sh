#!/usr/bin/env bash
# Runs the installer with no package manager on PATH, against a local stand-in for micromamba's release.
set -euo pipefail

source_folder=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d "${TMPDIR:-/tmp}/millwright-setup.XXXXXX")
trap 'rm -rf "$work"' EXIT

mkdir "$work/path" "$work/release"
for tool in bash basename chmod cksum cmp cp curl cut dirname grep mkdir mv rm sed sha256sum uname; do
    ln -s "$(command -v "$tool")" "$work/path/"
done

cat >"$work/stand-in" <<'EOF'
#!/bin/bash
echo "${0##*/} $*" >>"$CALLS"
while [[ $1 != --prefix ]]; do shift; done
mkdir -p "$2"
EOF
for platform in linux-64 linux-aarch64; do
    cp "$work/stand-in" "$work/release/micromamba-$platform"
    sha256sum <"$work/stand-in" | cut -c1-64 | tr -d '\n' >"$work/release/micromamba-$platform.sha256"
done

install_into() { # TOOLS-FOLDER [RELEASE]
    : >"$work/calls"
    # shellcheck disable=SC2016 # the inner shell expands these
    PATH=$work/path CALLS=$work/calls MILLWRIGHT_TOOLS=$work/$1 MILLWRIGHT_MICROMAMBA_URL=file://$work/${2:-release} \
        XDG_CACHE_HOME=$work/cache root=$source_folder bash -euo pipefail -c \
        'source "$root/scripts/setup.sh"; ensure_environment build "$root/environment.yml"' 2>"$work/said"
}

expect() { # WHAT COMMAND...
    "${@:2}" && return
    echo "FAILED: $1" && cat "$work/said" && exit 1
}
fails() { ! "$@"; }

expect "a bare machine installs" install_into "my tools"
expect "it says that it fetches micromamba" grep -q "fetching micromamba from its makers" "$work/said"
expect "the fetched program makes it where the path has no space" grep -q "^micromamba env create .*/cache/millwright/tools-" "$work/calls"

expect "a second run succeeds" install_into "my tools"
expect "a second run installs nothing" test ! -s "$work/calls"

expect "a missing release fails" fails install_into offline nowhere
expect "and names the remedy" grep -q "Check the network" "$work/said"

for file in "$work"/release/micromamba-linux-{64,aarch64}; do echo tampered >>"$file"; done
expect "a damaged download fails" fails install_into damaged
expect "and is never run" test ! -s "$work/calls"

install -m 755 "$work/stand-in" "$work/path/conda"
expect "conda on PATH serves" install_into with-conda
expect "and nothing is fetched" grep -q "^conda env create" "$work/calls"
echo "setup: all checks passed"
