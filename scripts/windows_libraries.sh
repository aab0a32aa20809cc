# shellcheck shell=bash
# Builds the libraries for Windows from Debian's source packages, as conda-forge has few of them for this compiler.
# Sourced by ./run, which sets $root, $tools_dir and $cores.

windows_prefix=${tools_dir:?}/windows-libraries
windows_sources=$tools_dir/windows-sources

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

ensure_windows_libraries() {
    local from=$windows_sources recipe
    recipe=$(cat "$root"/scripts/{debian_sources,windows_libraries}.sh "$root"/environment{,-windows}.yml "$root"/packaging/windows/{toolchain.cmake,libraries/*} | cksum)
    [[ $(cat "$windows_prefix/.spec" 2>/dev/null) == "$recipe" ]] && return
    rm -rf "$windows_prefix" "$from"
    fetch_debian_sources "$from" "$windows_prefix/licences" glfw3 highway imgui libsdl3 libzstd sqlite3 utf8proc wxwidgets3.2 xxhash
    borrow_from_linux "$windows_prefix"
    mkdir "$from/build"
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
    build_windows_library others "$root/packaging/windows/libraries" -DSOURCES="$from"
    rm -rf "$from"
    echo "$recipe" >"$windows_prefix/.spec"
}
