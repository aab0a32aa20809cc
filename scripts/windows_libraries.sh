# shellcheck shell=bash
# Builds the libraries for Windows from Debian's source packages, as conda-forge has few of them for this compiler.
# Sourced by ./run, which sets $root, $tools_dir and $cores.

windows_prefix=${tools_dir:?}/windows-libraries
windows_sources=$tools_dir/windows-sources

# The suites move on, so each line gives the least version that will do.
windows_source_packages() {
    cat <<'EOF'
glfw3 trixie 3.4
highway forky 1.3
imgui forky 1.92.2
libsdl3 trixie 3.2
libzstd trixie 1.5
sqlite3 forky 3.49
utf8proc forky 2.11
wxwidgets3.2 trixie 3.2.6
xxhash trixie 0.8
EOF
}

fetch_windows_sources() {
    local apt=$windows_sources/apt mirror package suite least version
    # shellcheck disable=SC2016 # the format is apt's own
    mirror=${MILLWRIGHT_DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)}
    [[ -n $mirror ]] || die "apt knows no Debian mirror. Run apt-get update, or name one in MILLWRIGHT_DEBIAN_MIRROR."
    mkdir -p "$apt/lists/partial" "$apt/cache"
    for suite in $(windows_source_packages | cut -d ' ' -f 2 | sort -u); do
        echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main"
    done >"$apt/sources.list"
    local get=(apt-get -qq -o "Dir::Etc::SourceList=$apt/sources.list" -o Dir::Etc::SourceParts=- -o "Dir::State::Lists=$apt/lists"
        -o "Dir::Cache=$apt/cache" -o "APT::Sandbox::User=$(id -un)")
    "${get[@]}" update >&2
    while read -r package suite least; do
        (cd "$apt" && "${get[@]}" source --download-only --only-source "$package/$suite" >/dev/null)
        version=$(sed -n 's/^Version: \([0-9].*\)/\1/p' "$apt/${package}_"*.dsc | head -n 1)
        dpkg --compare-versions "$version" ge "$least" || die "Debian $suite has $package $version, and $least is needed."
        dpkg-source --no-check --no-copy --extract "$apt/${package}_"*.dsc "$windows_sources/$package" >/dev/null
        install -D -m 644 "$windows_sources/$package/debian/copyright" "$windows_prefix/licences/$package/copyright.txt"
        echo "$package $version" >>"$windows_prefix/licences/versions"
    done < <(windows_source_packages)
}

with_windows_compiler() { PATH=$tools_dir/build/bin:$PATH:$tools_dir/windows/bin "$@"; }

cross_configure() { # SOURCE FOLDER CMAKE-OPTIONS...
    with_windows_compiler cmake --fresh -S "$1" -B "$2" -G Ninja --log-level=WARNING -Wno-deprecated -Wno-author -Wno-unused-cli \
        --toolchain "${root:?}/packaging/windows/toolchain.cmake" -DCMAKE_FIND_ROOT_PATH="$windows_prefix" \
        -DCMAKE_PREFIX_PATH="$windows_prefix" -DCMAKE_BUILD_TYPE=Release "${@:3}" >/dev/null
}

build_windows_library() { # NAME SOURCE CMAKE-OPTIONS...
    local folder=$windows_sources/build/$1
    note "building $1 for Windows"
    cross_configure "$2" "$folder" -DCMAKE_INSTALL_PREFIX="$windows_prefix" -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF \
        -DCMAKE_POLICY_VERSION_MINIMUM=3.5 -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG" "${@:3}"
    with_windows_compiler ninja -C "$folder" -j "${cores:?}" install >"$folder.log" 2>&1 ||
        die "$1 did not build: see $folder.log"
}

# These are only headers and fonts, and so the same on every system.
borrow_from_linux() {
    local part
    for part in include/{nlohmann,CLI,doctest} share/cmake/{nlohmann_json,CLI11} lib/cmake/doctest fonts; do
        mkdir -p "$windows_prefix/$part"
        cp -RL "$tools_dir/build/$part/." "$windows_prefix/$part"
    done
}

ensure_windows_libraries() {
    local from=$windows_sources recipe
    recipe=$(cat "${BASH_SOURCE[0]}" "$root"/environment{,-windows}.yml "$root"/packaging/windows/{toolchain.cmake,libraries/*} | cksum)
    [[ $(cat "$windows_prefix/.spec" 2>/dev/null) == "$recipe" ]] && return
    command -v apt-get >/dev/null || die "the libraries for Windows are fetched with apt, so this needs Debian or a system like it."
    ensure_system_packages "the libraries for Windows" "$(
        command -v dpkg-source >/dev/null || echo dpkg-dev
        command -v make >/dev/null || echo make
        command -v cc >/dev/null || echo gcc libc6-dev
        [[ -e /usr/share/keyrings/debian-archive-keyring.gpg ]] || echo debian-archive-keyring
    )" || exit
    rm -rf "$windows_prefix" "$from"
    fetch_windows_sources
    borrow_from_linux
    build_windows_library glfw "$from/glfw3" -DGLFW_BUILD_{EXAMPLES,TESTS,DOCS}=OFF
    build_windows_library highway "$from/highway" -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF
    build_windows_library zstd "$from/libzstd/build/cmake" -DZSTD_BUILD_{PROGRAMS,SHARED,TESTS}=OFF -DZSTD_LEGACY_SUPPORT=OFF
    build_windows_library xxhash "$from/xxhash/cmake_unofficial" -DXXHASH_BUILD_XXHSUM=OFF
    build_windows_library utf8proc "$from/utf8proc"
    # SDL 3.2 does not link without its virtual joystick, so joysticks stay in.
    build_windows_library sdl "$from/libsdl3" -DSDL_STATIC=ON \
        -DSDL_{SHARED,TEST_LIBRARY,VIDEO,GPU,RENDER,CAMERA,SENSOR,POWER,DIALOG}=OFF
    build_windows_library wxbase "$from/wxwidgets3.2" -DwxBUILD_SHARED=OFF -DwxBUILD_DEBUG_LEVEL=1 \
        -DwxUSE_{GUI,XML,EXPAT,REGEX,ZLIB,LIBLZMA,WEBREQUEST,ARCHIVE_STREAMS,ZIPSTREAM,TARSTREAM,FS_ZIP,FS_ARCHIVE}=OFF
    (cd "$from/sqlite3" && ./configure --disable-tcl && make sqlite3.c) >"$from/build/sqlite3.log" 2>&1 ||
        die "SQLite's source could not be put together: see $from/build/sqlite3.log"
    build_windows_library others "$root/packaging/windows/libraries" -DSOURCES="$from"
    rm -rf "$from"
    echo "$recipe" >"$windows_prefix/.spec"
}
