#!/usr/bin/env bash
# `generate` fills the patterns of real puzzles, which are the rows with an empty board.
# shellcheck source=tests/command/support.bash
source "$(dirname "$0")/../command/support.bash"

while IFS=$'\t' read -r board pattern _; do
  [[ $board =~ ^\.+$ ]] || continue
  run minclue generate --seed 1 --count 5 --pattern - <<<"$pattern"
  expect_status 0
  expect test "$(tr 1-9 '#' <<<"$out" | uniq)" = "$pattern"
  run minclue check --engine sat --summary <<<"$out"
  expect contains "$out$err" '5 boards: 5 unique'
done <"${MINCLUE_SHARED:?}/hard/allowed.tsv"
