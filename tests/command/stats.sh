#!/usr/bin/env bash
# `hints --stats`. On one thread a search always does the same work, so its counts can be compared.
# shellcheck source=tests/command/support.bash
source "$(dirname "$0")/support.bash"

draft=$root/examples/draft.txt
counts=(nodes probes twins handovers)
report=
for name in "${counts[@]}"; do report+=$'\n'"$name +[0-9]+"; done
for name in judge catalogue walk proof evidence; do report+=$'\n'"$name +[0-9]+\.[0-9]{3} s"; done

ends_in_report() { matches $'\n'"$1" "$report\$"; }
figure() { awk -v name="$1" '$1 == name { print $2 }' <<<"$err"; }
figures() { for name in "${counts[@]}"; do figure "$name"; done | xargs; }

# stats STATUS ARGUMENT...
stats() {
  run minclue --stats --threads 1 "${@:2}"
  expect_status "$1"
  expect ends_in_report "$err"
}

# searched ARGUMENT...: a board that needs a proof.
searched() {
  stats 0 "$@"
  expect test "$(figure nodes)" -gt 0
  expect test "$(figure twins)" -gt 0
  expect test "$(figure probes)" -gt "$(figure twins)"
  expect test "$(figure handovers)" -lt "$(figure probes)"
}

run minclue --threads 1 "$draft"
expect_lines 3
expect test -z "$err"
plain=$out
searched "$draft"
expect_out "$plain"
expect test "$(wc -l <<<"$err")" = 9
expect test "$(figure evidence)" = 0.000
draft_probes=$(figure probes)

# The report follows the answers, and stays out of the JSON.
in_one_stream() { minclue "$@" 2>&1; }
run in_one_stream --stats --threads 1 "$draft"
expect ends_in_report "$out"
expect test "$(head -n 3 <<<"$out")" = "$plain"
timeless() { sed -E 's/"seconds":[0-9.]+//'; }
searched --json "$draft"
expect test "$(timeless <<<"$out")" = "$(minclue --threads 1 --json "$draft" | timeless)"

# Clashing givens need no probe, and a puzzle needs only the judge's.
stats 1 <<<11..............
expect test "$(figures)" = "0 0 0 0"
stats 0 <<<1234341221434...
expect test "$(figures)" = "0 1 0 0"

searched --certificate proof "$draft"
expect test "$(figure probes)" -gt "$draft_probes"
searched --threads 3 --exhaustive "$draft"
searched --solution <(minclue solve "$draft") "$draft"
# PicoSAT has nobody to hand over to.
searched --engine sat --exhaustive <<<12..............
expect test "$(figure handovers)" = 0

# Each board has other rules than the one before, and so starts afresh.
minclue convert "$draft" >9x9.txt
echo .5.3...3................54.......5.. >6x6.txt
sums=(0 0 0 0)
for file in 9x9.txt 6x6.txt 9x9.txt; do
  searched "$file"
  for i in "${!counts[@]}"; do ((sums[i] += $(figure "${counts[i]}"))); done
done
searched 9x9.txt 6x6.txt 9x9.txt
expect test "$(figures)" = "${sums[*]}"
# Solvers that are kept for the next board do not count the last one's work again.
stats 0 <<<$'1234341221434...\n1234341221434...\n1234341221434...'
expect test "$(figures)" = "0 3 0 0"

# A search that is stopped reports too. It has shown progress, so the clocks have had time to move.
interrupt_at '' --stats --threads 1 --exhaustive <<<"$(printf '%081d' 0)"
expect_status 3
expect ends_in_report "$err"
expect grep -qE '^(judge|walk|proof) +[0-9.]*[1-9]' <<<"$err"

for command in check solve count explain convert cnf decode verify merge mini bingo catalog; do
  run minclue "$command" --stats </dev/null
  expect_status 2
  expect_out ""
  expect_err_has "$command does not take --stats; it is for hints"
done
