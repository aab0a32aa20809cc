# shellcheck shell=bash
# Installs the toolchain and libraries. Sourced by ./run, which sets $root.

tools_dir=${MILLWRIGHT_TOOLS:-${root:?}/.tools}
# The compiler cannot live under a path with a space, so such a checkout keeps its tools in the user's cache.
if [[ $tools_dir == *[[:space:]]* ]]; then
    tools_dir=${XDG_CACHE_HOME:-$HOME/.cache}/millwright/tools-$(cksum <<<"$root" | cut -d ' ' -f 1)
fi
micromamba_release=${MILLWRIGHT_MICROMAMBA_URL:-https://github.com/mamba-org/micromamba-releases/releases/latest/download}

note() { printf 'run: %s\n' "$*" >&2; }
die() {
    note "$@"
    exit 1
}

# Two commands started together must not write the same files.
exclusively() { # FOLDER COMMAND...
    mkdir -p "$1"
    (
        if command -v flock >/dev/null; then flock 9; fi
        "${@:2}"
    ) 9>"$1/.lock"
}

conda_platform() {
    case "$(uname -s)-$(uname -m)" in
    Linux-x86_64) echo linux-64 ;;
    Linux-aarch64) echo linux-aarch64 ;;
    Darwin-x86_64) echo osx-64 ;;
    Darwin-arm64) echo osx-arm64 ;;
    *) die "there is no micromamba for $(uname -sm). Put conda on PATH, or build with CMake." ;;
    esac
}

download() { # URL FILE
    if command -v curl >/dev/null; then
        curl --fail --silent --show-error --location --output "$2" "$1"
    elif command -v wget >/dev/null; then
        wget --quiet --output-document "$2" "$1"
    else
        die "neither curl nor wget is installed. Install one, or put micromamba, mamba or conda on PATH."
    fi
}

sha256() { if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi; }

fetch_micromamba() { # FILE
    local platform url expected actual
    platform=$(conda_platform) || exit
    url=$micromamba_release/micromamba-$platform
    note "no micromamba, mamba or conda on PATH, so fetching micromamba from its makers' release: $url"
    mkdir -p "$(dirname "$1")"
    if ! download "$url" "$1.part" || ! download "$url.sha256" "$1.sha256"; then
        die "could not download $url. Check the network, or put micromamba, mamba or conda on PATH."
    fi
    read -r expected _ <"$1.sha256" || true # the published file has no final newline
    read -r actual _ < <(sha256 <"$1.part")
    if [[ $actual != "$expected" ]]; then
        rm -f "$1.part"
        die "the downloaded micromamba does not match its checksum. Try again."
    fi
    chmod +x "$1.part"
    mv "$1.part" "$1"
}

package_manager() {
    local name own=$tools_dir/bin/micromamba
    for name in micromamba mamba conda; do
        type -P "$name" && return
    done
    [[ -x $own ]] || fetch_micromamba "$own"
    echo "$own"
}

# The copy of the specification is written last, so an interrupted install starts again.
install_environment() { # NAME SPECIFICATION
    local prefix=$tools_dir/$1 manager alone flags=(--quiet --yes)
    cmp -s "$2" "$prefix/.spec" && return
    [[ $prefix != *[[:space:]]* ]] || die "the compiler cannot be installed under a path with a space. Set MILLWRIGHT_TOOLS to a folder without one."
    manager=$(package_manager) || exit
    note "installing $(basename "$2") into $prefix"
    rm -rf "$prefix"
    # Older conda refuses --yes here, and never asks.
    [[ $manager == */conda ]] && flags=(--quiet)
    if [[ $manager == "$tools_dir"/* ]]; then flags+=(--root-prefix "$tools_dir/mamba"); fi
    "$manager" env create "${flags[@]}" --prefix "$prefix" --file "$2" >&2 ||
        die "$manager could not install $(basename "$2"). Its message above says why: a package may have no build for $(uname -sm), or the network or the disk may have failed."
    alone=$(sed -n 's/^ *# alone: //p' "$2")
    [[ -z $alone ]] ||
        "$manager" install "${flags[@]}" --yes --no-deps --override-channels --channel conda-forge --prefix "$prefix" "$alone" >&2 ||
        die "$manager could not install $alone. Its message above says why."
    cp "$2" "$prefix/.spec"
}

ensure_environment() { exclusively "$tools_dir" install_environment "$@"; }

missing_window_test_packages() {
    command -v Xvfb >/dev/null || echo xvfb
    command -v xauth >/dev/null || echo xauth
    command -v xdotool >/dev/null || echo xdotool
    command -v setxkbmap >/dev/null || echo x11-xkb-utils
    command -v weston >/dev/null || echo weston
    command -v fc-list >/dev/null || echo fontconfig
    [[ -n $(fc-list ':charset=1ec5' 2>/dev/null) ]] || echo fonts-dejavu-core
    [[ -n $(fc-list ':charset=738b bbfc' 2>/dev/null) ]] || echo fonts-wqy-microhei
    compgen -G '/usr/lib*/libEGL_mesa.so.0' >/dev/null || compgen -G '/usr/lib/*/libEGL_mesa.so.0' >/dev/null ||
        echo libegl1 libegl-mesa0
    compgen -G '/usr/lib*/dri/swrast_dri.so' >/dev/null || compgen -G '/usr/lib/*/dri/swrast_dri.so' >/dev/null ||
        echo libgl1-mesa-dri
    compgen -G '/usr/lib*/libGLX_mesa.so.0' >/dev/null || compgen -G '/usr/lib/*/libGLX_mesa.so.0' >/dev/null ||
        echo libglx-mesa0
}

# The only step that needs root. Without it, this names what to install, and fails.
ensure_system_packages() { # PURPOSE NAMES
    local name missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
    for name in $2; do missing+=("$name"); done
    ((${#missing[@]})) || return 0
    [[ $(id -u) == 0 ]] || as_root=(sudo -n "${as_root[@]}")
    if command -v apt-get >/dev/null && "${as_root[@]}" true 2>/dev/null; then
        note "installing ${missing[*]} for $1"
        exclusively "$tools_dir" "${as_root[@]}" apt-get update -qq >&2 &&
            exclusively "$tools_dir" "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 && return
    fi
    note "$1 need these system packages: sudo apt-get install ${missing[*]}"
    return 1
}

# The virtual display and its OpenGL driver belong to the system. The other tests run without them.
ensure_window_test_tools() { ensure_system_packages "the window tests" "$(missing_window_test_packages)" || true; }
