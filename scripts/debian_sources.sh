# shellcheck shell=bash
# Fetches Debian's source packages, for the compilers for which conda-forge has few libraries. Sourced by ./run.

# The suites move on, so each line gives the least version that will do.
debian_source_packages() {
    cat <<'END'
glfw3 trixie 3.4
highway forky 1.3
imgui forky 1.92.2
libsdl3 trixie 3.2
libzstd trixie 1.5
sqlite3 forky 3.49
utf8proc forky 2.11
wxwidgets3.2 trixie 3.2.6
xxhash trixie 0.8
END
}

# Unpacks each in a folder of its name, and copies its terms to LICENCES.
fetch_debian_sources() { # FOLDER LICENCES PACKAGES...
    local folder=$1 licences=$2 apt=$1/apt mirror package suite least version
    command -v apt-get >/dev/null || die "the libraries' sources are fetched with apt, so this needs Debian or a system like it."
    ensure_system_packages "the libraries' sources" "$(
        command -v dpkg-source >/dev/null || echo dpkg-dev
        command -v make >/dev/null || echo make
        command -v cc >/dev/null || echo gcc libc6-dev
        [[ -e /usr/share/keyrings/debian-archive-keyring.gpg ]] || echo debian-archive-keyring
    )" || exit
    # shellcheck disable=SC2016 # the format is apt's own
    mirror=${MILLWRIGHT_DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)}
    [[ -n $mirror ]] || die "apt knows no Debian mirror. Run apt-get update, or name one in MILLWRIGHT_DEBIAN_MIRROR."
    mkdir -p "$apt/lists/partial" "$apt/cache"
    for suite in $(debian_source_packages | cut -d ' ' -f 2 | sort -u); do
        echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main"
    done >"$apt/sources.list"
    local get=(apt-get -qq -o "Dir::Etc::SourceList=$apt/sources.list" -o Dir::Etc::SourceParts=- -o "Dir::State::Lists=$apt/lists"
        -o "Dir::Cache=$apt/cache" -o "APT::Sandbox::User=$(id -un)")
    "${get[@]}" update >&2
    while read -r package suite least; do
        [[ " ${*:3} " == *" $package "* ]] || continue
        (cd "$apt" && "${get[@]}" source --download-only --only-source "$package/$suite" >/dev/null)
        version=$(sed -n 's/^Version: \([0-9].*\)/\1/p' "$apt/${package}_"*.dsc | head -n 1)
        dpkg --compare-versions "$version" ge "$least" || die "Debian $suite has $package $version, and $least is needed."
        dpkg-source --no-check --no-copy --extract "$apt/${package}_"*.dsc "$folder/$package" >/dev/null
        install -D -m 644 "$folder/$package/debian/copyright" "$licences/$package/copyright.txt"
        echo "$package $version" >>"$licences/versions"
    done < <(debian_source_packages)
    rm -rf "$apt"
    (cd "$folder/sqlite3" && ./configure --disable-tcl && make sqlite3.c) >"$folder/sqlite3.log" 2>&1 ||
        die "SQLite's source could not be put together: see $folder/sqlite3.log"
}

# These are only headers and fonts, and so the same on every system.
borrow_from_linux() { # PREFIX
    local part
    for part in include/{nlohmann,CLI,doctest} share/cmake/{nlohmann_json,CLI11} lib/cmake/doctest fonts; do
        mkdir -p "$1/$part"
        cp -RL "${tools_dir:?}/build/$part/." "$1/$part"
    done
}
