# shellcheck shell=bash
# Cross-builds, packs and tests the programs for Windows. Sourced by ./run, which sets $root, $tools_dir and $compilers.

windows_build=${root:?}/build/windows

ensure_windows_compiler() {
    ensure_environment build "$root/environment.yml"
    ensure_environment windows "$root/environment-windows.yml"
}

# What only Windows compiles needs none of the libraries, and so can be checked without them.
check_windows_sources() {
    ensure_windows_compiler
    ensure_environment lint "$root/environment-lint.yml"
    local folder=$root/build/windows-sources triple=x86_64-w64-mingw32 file headers flags=(-std=c++23 -DNOMINMAX -I "$root/engine")
    headers=$(echo "${tools_dir:?}/windows/lib/gcc/$triple"/*/include/c++)
    mkdir -p "$folder"
    configure "${build_dir:?}" -DMILLWRIGHT_SANITIZE= # which lists the catalogue's keys
    flags+=(-I "$build_dir/generated")
    for file in "$root"/engine/support/windows/*.cpp; do
        with_windows_compiler "$triple-g++" "${flags[@]}" -Wall -Wextra -Wpedantic -Wshadow -Werror -c "$file" -o "$folder/source.o"
        "$tools_dir/lint/bin/clang-tidy" --quiet "$file" -- "${flags[@]}" "--target=$triple" -isystem "$headers" \
            -isystem "$headers/$triple" -idirafter "$tools_dir/windows/$triple/sysroot/usr/include"
    done
    sed "s|@PROJECT_SOURCE_DIR@|$root|; s|@PROJECT_VERSION[A-Z_]*@|0|g" "$root/packaging/windows/millwright.rc.in" >"$folder/program.rc"
    with_windows_compiler "$triple-windres" "$folder/program.rc" "$folder/program.o"
    note "the sources for Windows compile, and pass the linter"
}

build_for_windows() { # TARGETS...
    ensure_windows_compiler
    ensure_windows_libraries
    [[ $windows_build/build.ninja -nt ${windows_prefix:?}/.spec ]] ||
        cross_configure "$root" "$windows_build" -DMILLWRIGHT_WERROR=ON -DCMAKE_CXX_COMPILER_LAUNCHER=ccache \
            -DCMAKE_CROSSCOMPILING_EMULATOR=wine -DCMAKE_FIND_PACKAGE_PREFER_CONFIG=ON
    with_windows_compiler ninja -C "$windows_build" -j "${compilers:?}" --quiet "$@" >&2
}

# Prints the archive's path.
package_windows() {
    build_for_windows millwright millwright-cli
    local version work=$windows_build/package
    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$windows_build/CMakeCache.txt")
    local name=millwright-$version archive=$root/dist/millwright-$version-windows.zip
    rm -rf "$work" "$archive"
    mkdir -p "$root/dist"
    with_windows_compiler cmake --install "$windows_build" --prefix "$work/$name" --strip >/dev/null
    with_windows_compiler cmake -DTOOLS="${tools_dir:?}" -DLICENCES="$work/$name/share/doc/millwright/licences" \
        -P "$root/packaging/windows/Licences.cmake" >/dev/null
    (cd "$work" && with_windows_compiler cmake -E tar cf "$archive" --format=zip "$name")
    echo "$archive"
}

test_windows() {
    ensure_window_test_tools
    ensure_system_packages "the tests for Windows" "$(command -v wine >/dev/null || echo wine wine64)" || exit
    package_windows >/dev/null
    build_for_windows millwright-tests
    build all
    local work="$windows_build/Mühle spielen"
    rm -rf "$work"
    mkdir "$work"
    (cd "$work" && with_windows_compiler cmake -E tar xf "$root"/dist/millwright-*-windows.zip)
    MILLWRIGHT_TEST_WINDOWS=$(echo "$work"/millwright-*)
    # Wine takes its file names' encoding from the locale.
    export MILLWRIGHT_TEST_WINDOWS MILLWRIGHT_TEST_HOME=$work/Lösung LC_ALL=C.UTF-8 WINEPREFIX=$tools_dir/wine WINEDEBUG=-all \
        WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    trap 'wineserver --kill || true' EXIT
    [[ -d $WINEPREFIX ]] || (xvfb-run -a wineboot --init && wineserver --wait)
    mkdir -p "$WINEPREFIX/dosdevices/unc/server/share"
    build_dir=$windows_build run_tests quick
    wineserver --wait
    MILLWRIGHT_HOME=$MILLWRIGHT_TEST_HOME wine "$MILLWRIGHT_TEST_WINDOWS/millwright-cli.exe" solve
    wineserver --wait
    run_tests wine
    # Linux reads what Windows has solved.
    "$tools_dir/build/bin/ctest" --test-dir "${build_dir:?}" --output-on-failure --no-tests=error --tests-regex full-solution
}
