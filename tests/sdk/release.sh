#!/bin/sh
# Runs the demo from each form in which the bridge ships: release.sh CHECKOUT TARBALL DEB
set -eu
checkout=$1 tarball=$2 deb=$3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "FAIL: $*" >&2
    exit 1
}

# The page's own tool makes this sentence, so it shows that the whole path works.
expect_demo() {
    form=$1
    shift
    if ! "$@" >demo.log 2>&1 || ! grep -q 'Reserved Emma for Demo' demo.log; then
        tail -n 40 demo.log >&2
        fail "the demo from $form"
    fi
    echo "PASS: the demo from $form"
}

mkdir unpacked
tar -xzf "$tarball" -C unpacked --strip-components=1
git -C "$checkout" ls-files | while read -r file; do
    [ -e "unpacked/$file" ] || fail "the tarball lacks $file"
done
echo "PASS: the tarball has every file of the checkout"
expect_demo "the tarball" unpacked/quickstart

git clone --quiet "file://$checkout" clone
expect_demo "a clone" clone/quickstart
[ -z "$(git -C clone status --porcelain)" ] || fail "a build changes or adds files that git sees"

dpkg-deb --extract "$deb" root
root/usr/bin/webmcp-bridge plugins | grep -q "$scratch/root/usr/lib/.*/read.so" ||
    fail "the package does not use its own plugins"
expect_demo "the package" node unpacked/tests/interop/demo.js "$scratch/root/usr/bin/webmcp-bridge"
