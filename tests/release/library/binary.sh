#!/usr/bin/env bash
# Usage: binary.sh PROGRAM CLIENT LIBRARY RECOMPILED_CLIENT
# The client, compiled with the header of 1.0, runs on today's shared library as it did on 1.0's.
client=$(realpath "${2:?}")
library=$(realpath "${3:?}")
recompiled=$(realpath "${4:?}")
transcript_name=library
# shellcheck source=tests/release/support.bash
source "$(dirname "$0")/../support.bash"

# The loader goes by this name, and must find today's library under it.
expect contains "$(readelf -d "$library")" "Library soname: [libminclue.so.1]"
expect contains "$(readelf -d "$client")" "Shared library: [libminclue.so.1]"
ln -s "$library" libminclue.so.1
client() { LD_LIBRARY_PATH=$PWD LD_BIND_NOW=1 "$client" "$@"; }
pin client
expect diff <(client layout) <("$recompiled" layout)
run client layout
expect_out_has minclue_answer.missing

# lacking NM_OPTION FILE: the symbols of 1.0 that are not among those listed.
lacking() { nm -D "$@" | sed 's/.* //; s/@.*//' | sort | comm -13 - "$release/symbols.txt"; }
run lacking --defined-only "$library"
expect_status 0
expect_out ""
# The client calls every one of them.
run lacking --undefined-only "$client"
expect_status 0
expect_out ""
