#!/usr/bin/env bash
# The reported boards get their verdicts. Each core has no solution, but has one less any given.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

empty=$(printf '.%.0s' {1..81})

# cells KEY: the cells of that list in $json, counted from 0.
cells() {
  local x y
  grep -o "\"$1\":\[[^]]*" <<<"$json" | grep -o '"x":[0-9],"y":[0-9]' | tr -c '0-9\n' ' ' |
    while read -r x y; do echo $(((y - 1) * 9 + x - 1)); done
}

# put LINE CELL SYMBOL
put() { echo "${1:0:$2}$3${1:$2+1}"; }

solvable() {
  run minclue check --engine both <<<"$1"
  [[ $out == *unique || $out == *multiple ]]
}

check_unsolvable() {
  local core=$empty repaired=$board cell
  for cell in $(cells core); do core=$(put "$core" "$cell" "${board:cell:1}"); done
  run minclue check --engine both <<<"$core"
  expect_out_has unsolvable
  for cell in $(cells core); do expect solvable "$(put "$core" "$cell" .)"; done
  for cell in $(cells remove); do repaired=$(put "$repaired" "$cell" .); done
  expect solvable "$repaired"
  # One removal is plainly the fewest.
  expect test "$(cells remove | wc -l)" = 1
  cores=$((cores + 1))
}

cores=0
while IFS=$'\t' read -r board verdict _; do
  for engine in auto sat; do
    run minclue explain --json --engine "$engine" <<<"$board"
    expect_status 1
    expect_out_has "\"verdict\":\"$verdict\""
    json=$out
    [[ $verdict != unsolvable ]] || check_unsolvable
  done
done < <(tail -n +2 "${MINCLUE_SHARED:?}/boards/reported.tsv")
expect test "$cores" -ge 8
