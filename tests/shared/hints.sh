#!/usr/bin/env bash
# `hints` against boards whose bounds, or numbers of minimum sets, are known.
# shellcheck source=tests/command/support.bash
source "$(dirname "$0")/../command/support.bash"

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

# stays_sound COUNT AWK_PROGRAM TABLE: each search is stopped early. The program prints a board and
# its known bounds.
stays_sound() {
  local board lower upper count=0
  while read -r board lower upper; do
    interrupt_at '' --json <<<"$board"
    expect test "$status" = "$(jq 'if .proven then 0 else 3 end' <<<"$out")"
    expect test "$(jq .lower_bound <<<"$out")" -le "$upper"
    expect test "$(jq '.hints | length' <<<"$out")" -ge "$lower"
    run minclue check --engine sat <<<"$(jq -r .puzzle <<<"$out")"
    expect_status 0
    count=$((count + 1))
  done < <(tail -n +2 "$boards/$3.tsv" | awk -F'\t' "$2")
  expect test "$count" -ge "$1"
}
# shellcheck disable=SC2016 # awk expands them
{
  stays_sound 40 '$2 > 6 && $4 > 4 { print $1, $3, $4 }' ladder
  stays_sound 11 '{ print $2, $4, $5 }' shapes
}

# The census raises the bound by exactly one, and only if no 17-clue puzzle fits givens and flags.
census=(--catalog "$MINCLUE_SHARED/corpora/17-clue.txt")
proves ladder 'givens == 7 && basis == "theorem"' "${census[@]}"
mapfile -t fitting < <(awk '$2 == 7 && $5 == "theorem" { print $1 }' "$boards/ladder.tsv")
expect test "${#fitting[@]}" = 2
for board in "${fitting[@]}"; do
  interrupt_at '11 ' --json "${census[@]}" --symmetry mirror <<<"$board"
  expect matches "$out" '"lower_bound":11,"proven":(true|false),"basis":"17-clue-census"'
done
interrupt_at '9 ' --json "${census[@]}" <<<"$(awk '$1 == "full-box" { print $2 }' "$boards/shapes.tsv")"
expect_out_has '"lower_bound":9,"proven":false,"basis":"17-clue-census"'

listed=0
while IFS=$'\t' read -r board minimum sets kind; do
  # By solutions, the planted boards take minutes: they have up to a billion.
  for method in hints solutions; do
    [[ $method == hints || $kind != planted ]] || continue
    run minclue --all --exhaustive --method "$method" --json <<<"$board"
    expect test "$(jq -c '[.lower_bound, (.hint_sets | length), .complete]' <<<"$out")" = \
      "[$minimum,$sets,true]"
  done
  listed=$((listed + 1))
done < <(tail -n +2 "$boards/counts.tsv")
expect test "$listed" -ge 13

# Structured boards whose minimum is known; by solutions alone too, where they are few.
known=0
while IFS=$'\t' read -r _ box board _ solutions lower upper; do
  ((lower == upper)) || continue
  for method in auto solutions; do
    [[ $method == auto || $solutions =~ ^[0-9]{1,6}$ ]] || continue
    run minclue --json --box "$box" --method "$method" <<<"$board"
    expect_out_has "\"lower_bound\":$lower,\"proven\":true"
  done
  known=$((known + 1))
done < <(tail -n +2 "$MINCLUE_SHARED/hard/structured.tsv")
expect test "$known" -ge 38

fixes=
while IFS=$'\t' read -r board verdict minimum _; do
  run minclue --json <<<"$board"
  expect_out_has "\"verdict\":\"$verdict\""
  [[ $minimum != 1 ]] || fixes+=" $(minclue --all <<<"$board" | wc -l)"
done < <(tail -n +2 "$boards/reported.tsv" | awk -F'\t' '$2 != "multiple" || $3 != "-"')
expect test "$fixes" = ' 1 5 36'

run "$root/scripts/benchmark-solution" "$boards/planted.tsv" 1 --threads 2
expect_status 0
expect test "$(wc -l <<<"$out")" -gt 1
