#!/usr/bin/env bash
# What cmake --install puts in, used from a prefix that has since been moved.
# shellcheck source=tests/package/support.bash
source "$(dirname "$0")/support.bash"

succeeds cmake --install "$(dirname "$program")" --prefix first
mv first prefix
libraries=$(dirname "$(find "$PWD/prefix" -name libminclue.a)")
export PKG_CONFIG_PATH=$libraries/pkgconfig LD_LIBRARY_PATH=$libraries

# Both libraries define exactly the functions that the header declares.
declared=$(cc -E prefix/include/minclue.h | grep -oP 'minclue_\w+(?<!_callback)(?=\()' | sort)
expect contains "$declared" minclue_hints
defined() { nm --defined-only --format=just-symbols "$@" | sort; }
succeeds diff <(echo "$declared") <(defined --dynamic "$libraries/libminclue.so")
succeeds diff <(echo "$declared") <(defined --extern-only "$libraries/libminclue.a")
succeeds readelf --dynamic "$libraries/libminclue.so"
expect_out_has "soname: [libminclue.so.1]"

# The library has no writable state, and neither prints nor exits.
succeeds size -A "$libraries/libminclue.a"
expect_out_has .text
expect test -z "$(awk '$1 ~ /^\.t?(data|bss)/ && $1 !~ /^\.data\.rel\.ro/ && $2 > 0' <<<"$out")"
succeeds nm --undefined-only --format=just-symbols "$libraries/libminclue.a"
expect grep -qx malloc <<<"$out"
expect test -z "$(grep -xE 'exit|_exit|stdout|stderr|printf|puts|putchar|perror' <<<"$out")"

example=prefix/share/doc/minclue/examples/embed
read -ra flags < <(pkg-config --cflags --libs minclue)
read -ra static_flags < <(pkg-config --static --cflags --libs minclue)
strict=(-Wall -Wextra -Wpedantic -Werror)
succeeds cc -std=c99 "${strict[@]}" "$example/fewest.c" "${flags[@]}" -o from_c
succeeds c++ -std=c++11 "${strict[@]}" -x c++ "$example/fewest.c" "${flags[@]}" -o from_cxx
succeeds cc -static "$example/fewest.c" "${static_flags[@]}" -o from_archive
for built in from_c from_cxx from_archive; do solves_empty_board "./$built"; done
builds_example "$example" -DCMAKE_PREFIX_PATH="$PWD/prefix"

# Only static linking names the dependencies, and it names them all.
expect test "$(pkg-config --libs-only-l minclue | xargs)" = -lminclue
for name in picosat yajl expat csv z; do
  expect grep -qE -- "-l$name(_s)? " <<<"${static_flags[*]}"
  expect grep -qF "LINK_ONLY:$name>" "$libraries/cmake/minclue/minclue-targets.cmake"
done

succeeds man --warnings --local-file prefix/share/man/man1/minclue.1
expect_out_has "--time-limit SECONDS"
expect test -z "$err"
succeeds shellcheck prefix/share/bash-completion/completions/minclue
