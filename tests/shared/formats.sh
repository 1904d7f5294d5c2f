#!/usr/bin/env bash
# Puzzle files as people have them: each is read as expected, or, if it is a rare one, refused.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

for expected in "${MINCLUE_SHARED:?}"/formats/{,reported/}read/*.expected; do
  run minclue convert --to line "${expected%.expected}"
  expect_status 0
  expect_out "$(<"$expected")"
done

for verdicts in "$MINCLUE_SHARED"/formats/reported/read/*.verdicts; do
  run minclue check "${verdicts%.verdicts}"
  expect test "$(cut -f 2- <<<"$out")" = "$(<"$verdicts")"
done

declare -A causes=([dimacs-givens.txt]=DIMACS [dimacs-rules.txt]=DIMACS [region-map.txt]=regions
  [removed-candidates.txt]="removed candidates" [sheet-row-lost.csv]=":1:1: unexpected character 'l'"
  [too-large.txt]=25x25 [unknown-rules.json]="'cages'" [variant.ksudoku]=KSudoku)
for name in "${!causes[@]}"; do
  run minclue convert "$MINCLUE_SHARED/formats/reported/refuse/$name"
  expect_status 2
  expect_out ""
  expect_err_has "${causes[$name]}"
  expect test "$(wc -l <<<"$err")" = 1
done

rare_ones_read=0
for expected in "$MINCLUE_SHARED"/formats/{,reported/}read-or-refuse/*.expected; do
  run minclue convert --to line "${expected%.expected}"
  if ((status == 0)); then
    expect_out "$(<"$expected")"
    rare_ones_read=$((rare_ones_read + 1))
  else
    expect_status 2
    expect_out ""
    expect_err_has "${expected%.expected}:"
  fi
done
expect test "$rare_ones_read" -ge 3

# The native grid of every size reads back as the same board.
for file in "$MINCLUE_SHARED"/corpora/{mixed-sizes,16x16,hardest-1106}.txt \
  "$MINCLUE_SHARED"/formats/read/*-decimal.txt "$MINCLUE_SHARED"/boards/*.tsv; do
  minclue convert --to grid "$file" >grids.txt
  run minclue convert grids.txt
  expect_status 0
  expect_out "$(minclue convert "$file")"
done
