# shellcheck shell=bash
# Builds, serves and tests the site. Sourced by ./run, which sets $root, $tools_dir and $cores.

web_build=${root:?}/build/web
web_libraries=${tools_dir:?}/web-libraries

with_web_tools() { PATH=$tools_dir/web/bin:$PATH:$tools_dir/build/bin "$@"; }

ensure_web_libraries() {
    local recipe weight
    recipe=$(cat "$root"/scripts/debian_sources.sh "$root"/environment{,-web}.yml <(declare -f "${FUNCNAME[0]}") | cksum)
    [[ $(cat "$web_libraries/.spec" 2>/dev/null) == "$recipe" ]] && return
    rm -rf "$web_libraries"
    fetch_debian_sources "$web_libraries/sources" "$web_libraries/licences" highway imgui libzstd sqlite3 utf8proc xxhash
    borrow_from_linux "$web_libraries"
    # Most of a font is hints and rules of layout, which ImGui does not read.
    for weight in R M B; do
        with_web_tools pyftsubset "$tools_dir/build/fonts/Ubuntu-$weight.ttf" --unicodes='*' --no-hinting --layout-features= \
            --name-IDs='*' --output-file="$web_libraries/fonts/Ubuntu-$weight.ttf"
        # Its licence asks that a changed font say so in its name.
        with_web_tools ttx -q -t name -o - "$web_libraries/fonts/Ubuntu-$weight.ttf" |
            sed '/nameID="\(1\|4\|16\)"/{n;s/Ubuntu/Ubuntu derivative Millwright/}' >"$web_libraries/names.ttx"
        with_web_tools ttx -q -f -m "$web_libraries/fonts/Ubuntu-$weight.ttf" -o "$web_libraries/renamed.ttf" "$web_libraries/names.ttx"
        mv "$web_libraries/renamed.ttf" "$web_libraries/fonts/Ubuntu-$weight.ttf"
    done
    echo "$recipe" >"$web_libraries/.spec"
}

ensure_web_tools() {
    ensure_environment build "$root/environment.yml"
    ensure_environment web "$root/environment-web.yml"
    ensure_web_libraries
    [[ $root/web/node_modules/.package-lock.json -nt $root/web/package-lock.json ]] ||
        with_web_tools npm ci --prefix "$root/web" --silent --ignore-scripts --no-audit --no-fund >&2
}

configure_for_the_browser() {
    ensure_web_tools
    [[ $web_build/build.ninja -nt $web_libraries/.spec ]] ||
        with_web_tools emcmake "$tools_dir/build/bin/cmake" --fresh -S "$root" -B "$web_build" -G Ninja --log-level=WARNING \
            -DCMAKE_BUILD_TYPE=Release -DMILLWRIGHT_WERROR=ON -DMILLWRIGHT_TESTS=OFF -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
            -DCMAKE_FIND_ROOT_PATH="$web_libraries" -DCMAKE_PREFIX_PATH="$web_libraries" \
            -DMILLWRIGHT_LIBRARY_SOURCES="$web_libraries/sources" >/dev/null 2>"$web_libraries/configure.log" ||
        die "CMake failed: see $web_libraries/configure.log"
}

build_for_the_browser() {
    configure_for_the_browser
    with_web_tools ninja -C "$web_build" -j "${cores:?}" --quiet millwright >&2
}

# The tables are those of the data folder, which are solved first if they are missing. Prints the site's path.
package_web() { # [--no-tables]
    local site=$root/dist/web tables=()
    build_for_the_browser
    if [[ ${1:-} != --no-tables ]]; then
        build millwright-cli
        tables=("$("${build_dir:?}/bin/millwright-cli" solve --json | with_web_tools node -p 'JSON.parse(fs.readFileSync(0)).folder')")
    fi
    with_web_tools node "$root/web/tools/build.ts" "$web_build" "$site" "${tables[@]}"
    "$tools_dir/build/bin/cmake" -DTOOLS="$tools_dir" -DLICENCES="$site/licences" -P "$root/packaging/BrowserLicences.cmake" >/dev/null
    echo "$site"
}

# Always on one port, as a browser keeps what is saved by the address.
serve_web() { # [--no-tables]
    package_web "$@" >/dev/null
    with_web_tools node "$root/web/tools/serve.ts" "$root/dist/web" "${MILLWRIGHT_PORT:-8209}"
}

prepare_for_web_tests() {
    ensure_system_packages "the tests of the site" "$(command -v chromium >/dev/null || echo chromium)" || exit
    MILLWRIGHT_HOME=${MILLWRIGHT_TEST_HOME:-$build_dir/solved} package_web >/dev/null
}

test_web() { # FILES...
    prepare_for_web_tests
    (cd "$root/web" && with_web_tools node --test --test-concurrency=1 --test-reporter=spec "$@")
}

bench_web() { # PARTS...
    local home=${MILLWRIGHT_TEST_HOME:-$build_dir/solved}
    prepare_for_web_tests
    with_web_tools node "$root/web/tests/bench.ts" "$build_dir/bin/millwright-cli" "$home" "${MILLWRIGHT_TEST_GAMES:?names a file with a game on each line}" "$@"
}

lint_web() {
    local part unit
    ensure_environment lint "$root/environment-lint.yml"
    configure_for_the_browser
    (
        cd "$root/web" || exit
        for part in . page workers; do with_web_tools node_modules/.bin/tsc -p "$part"; done
        with_web_tools node_modules/.bin/eslint .
        with_web_tools node_modules/.bin/prettier --log-level warn --check .
    )
    # Only the browser compiles these.
    read -ra flags < <(with_web_tools em++ -pthread -fwasm-exceptions --cflags)
    for unit in "$web_build"/app/browser/CMakeFiles/*/Unity/*.cxx "$root"/engine/support/web/*.cpp; do
        "$tools_dir/lint/bin/clang-tidy" --quiet "$unit" -- "${flags[@]}" -std=c++23 -fexperimental-library -I "$root/engine" -I "$root/app" \
            -I "$web_build/generated" -isystem "$web_libraries/include" "-isystem$web_libraries/sources/imgui"{,/backends}
    done
    note "the site's sources pass the linters"
}
