# shellcheck shell=bash
# Makes the tarball and the .deb from a finished build. Sourced by ./run, which sets $root, $tools_dir and $build_dir.

# Debian asks for an address: the packager's if they name one, else that of the last commit.
maintainer() {
    local address=${DEBEMAIL:-$(git -C "${root:?}" log -1 --format=%ae 2>/dev/null)}
    echo "${DEBFULLNAME:-The Millwright authors} <${address:-$(id -un)@localhost}>"
}

write_copyright() { # FOLDER-OF-LICENCES
    local file
    cat "${root:?}/LICENSE"
    echo && cat "$1/README"
    find "$1" -mindepth 2 -type f | sort | while IFS= read -r file; do
        printf '\n==== %s\n\n' "${file#"$1"/}"
        cat "$file"
    done
}

write_control() { # VERSION ARCHITECTURE KILOBYTES
    cat <<EOF
Package: millwright
Version: $1
Architecture: $2
Installed-Size: $3
Maintainer: $(maintainer)
Section: games
Priority: optional
Depends: libc6 (>= 2.34), libstdc++6 (>= 11), libgcc-s1 (>= 12), zlib1g, liblzma5, libgl1, libx11-6,
 libegl1, libwayland-client0, libwayland-cursor0, libwayland-egl1, libxkbcommon0
Recommends: libgl1-mesa-dri, libpulse0, libxcursor1, libxi6, libxinerama1, libxrandr2, libdecor-0-0,
 libdecor-0-plugin-1-cairo, fontconfig
Suggests: fonts-noto-cjk, fonts-noto-core
Description: Tutor for Nine Men's Morris
 Lessons, proven puzzles, opponents at ten levels and reviews of your own games.
EOF
}

package() {
    local cmake=${tools_dir:?}/build/bin/cmake work=${build_dir:?}/package dist=${root:?}/dist version architecture
    version=$("$build_dir/bin/millwright-cli" --version | cut -d ' ' -f 2)
    architecture=$(uname -m | sed 's/x86_64/amd64/; s/aarch64/arm64/')
    local name=millwright-$version deb=$dist/millwright_${version}_$architecture.deb
    local archive=(tar --owner=0 --group=0 --numeric-owner --mode=go=rX --sort=name -czf)
    rm -rf "$work" "$dist"/millwright[-_]*.{tar.gz,deb}
    mkdir -p "$work/control" "$dist"
    "$cmake" --install "$build_dir" --prefix "$work/$name" --strip >/dev/null
    "${archive[@]}" "$dist/$name.tar.gz" -C "$work" "$name"

    # A .deb is three files in an ar archive, so making one needs no Debian.
    mv "$work/$name" "$work/usr"
    write_copyright "$work/usr/share/doc/millwright/licences" >"$work/usr/share/doc/millwright/copyright"
    write_control "$version" "$architecture" "$(du -sk "$work/usr" | cut -f 1)" >"$work/control/control"
    echo 2.0 >"$work/debian-binary"
    "${archive[@]}" "$work/control.tar.gz" -C "$work/control" ./control
    "${archive[@]}" "$work/data.tar.gz" -C "$work" ./usr
    (cd "$work" && "$tools_dir/build/bin/$("$tools_dir/build/bin/g++" -dumpmachine)-ar" rcD "$deb" debian-binary control.tar.gz data.tar.gz)
    printf '%s\n' "$dist/$name.tar.gz" "$deb"
}
