#!/usr/bin/env bash
# The known verdicts and counts of the public corpora, with both engines.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
corpora=${MINCLUE_SHARED:?name the data folder}/corpora

# verdicts FILE BOARDS VERDICT STRIDE: PicoSAT sees only one line in STRIDE.
verdicts() {
  for level in best avx2 portable; do
    MINCLUE_SIMD=${level#best} run minclue check --summary "$corpora/$1"
    expect_out "$2 boards: $2 $3"
  done
  awk -v stride="$4" '!/^#/ && n++ % stride == 0' "$corpora/$1" >sample
  local count=$((($2 + $4 - 1) / $4))
  run minclue check --summary --engine both sample
  expect_out "$count boards: $count $3"
}

verdicts easy.csv 9999 unique 5
verdicts 17-clue.txt 49158 unique 20
verdicts top1465.txt 1465 unique 2
verdicts hardest-1106.txt 375 unique 2
verdicts multiple.txt 10000 multiple 5

verdicts 16x16.txt 100 unique 5
run minclue check --summary --engine both "$corpora/mixed-sizes.txt"
expect_out "11 boards: 11 unique"

run minclue solve "$corpora/easy.csv"
expect_status 0
expect test "$out" = "$(cut -d, -f2 "$corpora/easy.csv" | tr -d '\r')"

reported=$MINCLUE_SHARED/boards/reported.tsv
for engine in auto sat; do
  run minclue count --engine $engine "$corpora/known-counts.txt"
  expect_status 0
  expect_out "$(cut -d: -f2 "$corpora/known-counts.txt")"
  run minclue check --engine $engine "$reported"
  expect_status 1
  expect test "$(cut -f2 <<<"$out")" = "$(tail -n +2 "$reported" | cut -f2)"
done
