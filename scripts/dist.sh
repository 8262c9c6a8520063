#!/bin/sh
# Packs what `make build` has built: a Debian package, and a zip of the site.
#
# Usage: scripts/dist.sh [FOLDER], which is build/dist unless given.
# DEBFULLNAME and DEBEMAIL name the package's maintainer.
set -eu
cd "$(dirname "$0")/.."
umask 022

source=$PWD
mkdir -p "${1:-build/dist}"
out=$(cd "${1:-build/dist}" && pwd)
version=$(build/tsubu --version | cut -d ' ' -f 2)
maintainer="${DEBFULLNAME:-The Tsubu authors} <${DEBEMAIL:-nobody@tsubu.invalid}>"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The package is dated at the last commit, so packing the same build again gives the same file.
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}
export SOURCE_DATE_EPOCH

# Firefox keeps the saves of a file:// page by its path, so the folder's name has no version.
zip_site() (
    cd "$work"
    cp -R "$source/build/site" tsubu-site
    cmake -E tar cf "$out/tsubu-site-$version.zip" --format=zip tsubu-site
    echo "$out/tsubu-site-$version.zip"
)

follow_debian_policy() {
    strip --strip-unneeded --remove-section=.comment usr/bin/tsubu "usr/lib/libtsubu.so.$version"
    gzip -9n usr/share/man/man1/tsubu.1
    rm usr/share/doc/tsubu/LICENSE
    # Debian keeps the one copy of the Apache licence, so the copyright file only points to it.
    {
        sed '/^Apache License 2.0$/,$d' usr/share/tsubu/site/licences.txt
        echo "The Apache License 2.0 is in /usr/share/common-licenses/Apache-2.0."
    } >usr/share/doc/tsubu/copyright
    printf 'tsubu (%s) unstable; urgency=medium\n\n  * Version %s.\n\n -- %s  %s\n' "$version" \
        "$version" "$maintainer" "$(date -Ru -d "@$SOURCE_DATE_EPOCH")" |
        gzip -9n >usr/share/doc/tsubu/changelog.gz
    install -D -m 644 "$source/packaging/lintian-overrides" usr/share/lintian/overrides/tsubu
}

# dpkg-shlibdeps expects to run in a source package.
find_dependencies() (
    cd "$work"
    echo "Source: tsubu" >debian/control
    dpkg-shlibdeps -O debian/tsubu/usr/bin/tsubu "debian/tsubu/usr/lib/libtsubu.so.$version" |
        sed 's/^shlibs:Depends=//'
)

write_control_files() {
    mkdir DEBIAN
    echo "libtsubu 0 tsubu (>= $version)" >DEBIAN/shlibs
    echo "activate-noawait ldconfig" >DEBIAN/triggers
    find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums
    dependencies=$(find_dependencies)
    cat "$source/packaging/control" - >DEBIAN/control <<END
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk --apparent-size usr | cut -f 1)
Depends: ${dependencies:?dpkg-shlibdeps failed}
END
}

pack_debian() (
    tree=$work/debian/tsubu
    DESTDIR=$tree cmake --install build/native --prefix /usr >/dev/null
    rm -f build/native/install_manifest.txt
    cd "$tree"
    follow_debian_policy
    write_control_files
    package=$out/tsubu_${version}_$(dpkg --print-architecture).deb
    dpkg-deb --root-owner-group --build . "$package" >/dev/null
    echo "$package"
)

zip_site
pack_debian
