#!/usr/bin/env bash
# The census bound under the flags that narrow a problem, with the public list.
# shellcheck source=tests/command/support.bash
source "$(dirname "$0")/../command/support.bash"

list=${MINCLUE_SHARED:?}/corpora/17-clue.txt
census=(--json --catalog "$list")
empty=$(printf '.%.0s' {1..81})

# No 17-clue puzzle has a half-turn pattern, but some gain one with one more clue.
run minclue "${census[@]}" --symmetry rot180 <<<"$empty"
expect_status 0
expect_out_has '"lower_bound":18,"proven":true,"basis":"17-clue-census"'
run minclue "${census[@]}" --symmetry diagonal <<<"$empty"
expect_out_has '"lower_bound":17,"proven":true,"basis":"no-16-clue-theorem"'

# allow_only PATTERN: sets `forbid` to the flags that forbid its blanks.
allow_only() {
  local cell
  forbid=()
  for cell in {0..80}; do
    [[ ${1:cell:1} != . ]] || forbid+=(--forbid "$((cell % 9 + 1)),$((cell / 9 + 1))")
  done
}

# A puzzle less five clues gets them back, whether they alone are allowed or its solution is kept.
puzzle=$(tail -n 1 "$list" | tr -d '\r' | tr 0 . | rev)
board=$(sed -E 's/[1-9]/./; s/[1-9]/./2; s/[1-9]/./4; s/[1-9]/./6; s/[1-9]/./8' <<<"$puzzle")
minclue solve <<<"$puzzle" >solution
allow_only "$puzzle"
run minclue "${census[@]}" "${forbid[@]}" <<<"$board"
expect_out_has '"lower_bound":5,"proven":true'
run minclue "${census[@]}" --solution solution <<<"$empty"
expect_out_has '"lower_bound":17,"proven":true,"basis":"no-16-clue-theorem"'

# This grid holds no 17-clue puzzle, though the empty board fits them all.
echo 679518243543729618821634957794352186358461729216897534485276391962183475137945862 >solution
interrupt_at '18 ' "${census[@]}" --solution solution <<<"$empty"
expect_out_has '"lower_bound":18,"proven":false,"basis":"17-clue-census"'

# Seventeen allowed cells that are no puzzle's pattern.
allow_only "$(printf '#....%.0s' {1..17})"
run minclue "${census[@]}" "${forbid[@]}" <<<"$empty"
expect_status 1
expect_out_has '"impossible":true,"basis":"17-clue-census"'
