#!/usr/bin/env bash
# Real variant puzzles and drafts, against the counts, solutions and minima that others found.
# shellcheck source=tests/command/support.bash
source "$(dirname "$0")/../command/support.bash"

variants=${MINCLUE_SHARED:?}/variants

# MINCLUE_TEST_SCALE brings in the slow cases. Where the peer took long, PicoSAT does too.
thorough=${MINCLUE_TEST_SCALE-}
puzzles=0
while IFS=$'\t' read -r number _ _ _ _ _ count solution milliseconds _ link; do
  engines=(auto sat) limit=0
  [[ $thorough || $milliseconds =~ ^[0-9]{1,3}(\.|$) ]] || engines=(auto)
  [[ $thorough || $number != 152 ]] || engines=() # it takes ten seconds
  [[ $count != 2+ ]] || count=2 limit=2
  for engine in "${engines[@]}"; do
    # PicoSAT lists some thousands of solutions a second.
    [[ $engine == auto ]] || ((count <= 1000)) || count=1000 limit=1000
    run minclue count --threads 1 --engine "$engine" --limit "$limit" <<<"$link"
    expect test "$number: ${out%+}" = "$number: $count"
    [[ $count == 1 && $solution != - ]] || continue
    run minclue solve --threads 1 --engine "$engine" <<<"$link"
    expect test "$number: $out" = "$number: $solution"
  done
  puzzles=$((puzzles + 1))
done < <(tail -n +2 "$variants/puzzles.tsv")
expect test "$puzzles" -ge 174

run minclue check --engine both < <(tail -n +2 "$variants/solo.tsv" | cut -f2)
expect_status 0
expect_lines "$(($(wc -l <"$variants/solo.tsv") - 1))"

givens() { minclue convert 2>/dev/null | tr -d '.\n' | wc -c; }
drafts=0
while IFS=$'\t' read -r from solutions minimum sets link; do
  run minclue --print fpuzzles <<<"$link"
  expect_status 0
  expect test "$from $(($(givens <<<"$out") - $(givens <<<"$link")))" = "$from $minimum"
  echo "$out" >>finished
  drafts=$((drafts + 1))
  [[ $thorough ]] || ((drafts % 4 == 0)) || continue
  run minclue count <<<"$link"
  expect_out "$solutions"
  run minclue --all --json <<<"$link"
  expect test "$from $(jq -c '[.lower_bound, (.hint_sets | length), .complete]' <<<"$out")" = \
    "$from [$minimum,$sets,true]"
done < <(tail -n +2 "$variants/drafts.tsv")
run minclue check --engine both finished
expect_status 0
expect_lines "$drafts"
