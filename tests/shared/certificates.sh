#!/usr/bin/env bash
# Each ladder board with a minimum of 1 to 3 gets a certificate that holds.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

minima=
while read -r board minimum; do
  run minclue --certificate certificate <<<"$board"
  expect_status 0
  expect test "$(wc -l <<<"$out")" = "$minimum"
  run minclue verify certificate
  expect_status 0
  expect_out_has minimum:
  minima+=$minimum$'\n'
done < <(awk '$3 == $4 && $4 >= 1 && $4 <= 3 { print $1, $4 }' "${MINCLUE_SHARED:?}/boards/ladder.tsv")
expect test "$(sort -u <<<"$minima" | xargs)" = "1 2 3"
