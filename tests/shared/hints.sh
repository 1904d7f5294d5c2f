#!/usr/bin/env bash
# `hints` against boards whose bounds, or numbers of minimum sets, are known.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

boards=${MINCLUE_SHARED:?}/boards
export MINCLUE=$program
unset PEER RUNS TRIAL

# agrees TABLE CONDITION FLAG...: on all cores, no bound contradicts the table.
agrees() {
  run "$root/scripts/benchmark-hints" "$boards/$1.tsv" "$2" --threads 0 "${@:3}"
  expect_status 0
  expect test "$(wc -l <<<"$out")" -gt 1
}
proves() {
  agrees "$@"
  expect test "$(grep -c wider <<<"$out")" = 0
}
proves ladder 'givens <= 6 || lower == upper && upper <= 4'
proves ladder 'givens >= 19' --exhaustive
proves ladder 'givens >= 24' --engine sat
proves planted 'upper <= 3' --exhaustive
proves reported 1
agrees ladder 'givens > 6 && upper > 4' --time-limit 0.1
agrees shapes 1 --time-limit 0.2

# The census raises the bound by exactly one, and only for givens that fit in no 17-clue puzzle.
census=(--catalog "$MINCLUE_SHARED/corpora/17-clue.txt")
proves ladder 'givens == 7 && basis == "theorem"' "${census[@]}"
agrees ladder 'givens == 7 && basis == "theorem"' "${census[@]}" --symmetry mirror --time-limit 0.3
expect test "$(grep -c 'found 10\.\.[0-9]* by no-16-clue-theorem' <<<"$out")" = 2
agrees shapes 'row == 2' "${census[@]}" --time-limit 0.5
expect test "$(grep -c 'found 9\.\.[0-9]* by 17-clue-census' <<<"$out")" = 1

while IFS=$'\t' read -r board minimum sets _; do
  run minclue --all --json <<<"$board"
  expect test "$(jq -c '[.lower_bound, (.hint_sets | length), .complete]' <<<"$out")" = \
    "[$minimum,$sets,true]"
done < <(tail -n +2 "$boards/counts.tsv")

fixes=
while IFS=$'\t' read -r board verdict minimum _; do
  run minclue --json <<<"$board"
  expect_out_has "\"verdict\":\"$verdict\""
  [[ $minimum != 1 ]] || fixes+=" $(minclue --all <<<"$board" | wc -l)"
done < <(tail -n +2 "$boards/reported.tsv" | awk -F'\t' '$2 != "multiple" || $3 != "-"')
expect test "$fixes" = ' 1 5 36'

run "$root/scripts/benchmark-solution" "$boards/planted.tsv" 1 --threads 2
expect_status 0
