#!/usr/bin/env bash
# The .deb: apt can satisfy it, and once unpacked it works far from the checkout.
# shellcheck source=tests/package/support.bash
source "$(dirname "$0")/support.bash"

succeeds cpack --config "$(dirname "$program")/CPackConfig.cmake" -B packages
package=$(echo ./packages/minclue_*.deb)

succeeds dpkg-deb --field "$package" Version
expect_out "$(minclue --version | cut -d' ' -f2)"
succeeds dpkg-deb --field "$package" Depends
for needed in picosat libc6 libyajl2 zlib1g; do expect_out_has "$needed"; done
depends=$out
succeeds dpkg-deb --field "$package" Suggests
for needed in libyajl-dev libexpat1-dev libcsv-dev zlib1g-dev; do expect_out_has "$needed"; done
succeeds apt-get install --simulate "$package"

succeeds dpkg-deb --extract "$package" tree
# Each library that is loaded comes from a package that is asked for.
succeeds objdump --private-headers tree/usr/bin/minclue "$(find tree -name libminclue.so.1)"
mapfile -t libraries < <(awk '$1 == "NEEDED" { print $2 }' <<<"$out" | sort -u)
expect contains "${libraries[*]}" libyajl
for library in "${libraries[@]}"; do
  succeeds dpkg-query --search "*/$(cc -print-multiarch)/$library"
  expect contains "$depends" "${out%%:*}"
done
succeeds tree/usr/bin/minclue <<<"$empty_board"
expect test "$(grep -c '^([1-9],[1-9]):[1-9]$' <<<"$out")" = 17
succeeds env -u MINCLUE tree/usr/share/minclue/prove-in-shards tree/usr/share/doc/minclue/examples/draft.txt 2 parts
expect test "$(wc -l <<<"$out")" = 3
builds_example tree/usr/share/doc/minclue/examples/embed -DCMAKE_PREFIX_PATH="$PWD/tree/usr"
