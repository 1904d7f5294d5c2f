#!/usr/bin/env bash
# The reference forms and grades, and the known totals of the public corpora.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
corpora=${MINCLUE_SHARED:?name the data folder}/corpora

# table COMMAND FILE: the second column is the answer for the first.
table() {
  tail -n +2 "$MINCLUE_SHARED/data-sets/$2" >rows
  run minclue "$1" < <(cut -f1 rows)
  expect_status 0
  expect_out "$(cut -f2 rows)"
}
table rate grades.tsv
for level in best avx2 portable; do MINCLUE_SIMD=${level#best} table canon canonical.tsv; done

run minclue rate "$corpora/17-clue.txt"
expect test "$(sort <<<"$out" | uniq -c | xargs)" = '19745 basics 21905 singles 7508 trial-1'
run minclue check --minimal --summary "$corpora/top1465.txt"
expect_out '1465 boards: 1465 unique; 1426 minimal, 39 redundant'

# The list has each class once, and so it has all the built-in ones.
run minclue duplicates "$corpora/17-clue.txt"
expect_status 0
minclue catalog list >built-in.txt
run minclue duplicates --against "$corpora/17-clue.txt" built-in.txt
expect test "$(wc -l <<<"$out")" = "$(grep -vc '^#' built-in.txt)"

# Rows that are a few clues short get their solutions back, and nothing else changes.
head -n 1000 "$corpora/easy.csv" | sed '2~2s/[1-9]/0/; 4~4s/[1-9]/0/; 4~4s/[1-9]/0/' >short.csv
run minclue --keep-solution --records short.csv
expect_status 0
expect test "$(cut -d, -f2 <<<"$out")" = "$(cut -d, -f2 short.csv)"
expect test "$out" != "$(<short.csv)"
expect test "$(minclue check --summary <<<"$out")" = '1000 boards: 1000 unique'
