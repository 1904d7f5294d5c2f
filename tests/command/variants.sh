#!/usr/bin/env bash
# Each command on boards with variant rules.
# shellcheck source=tests/command/support.bash
source "$(dirname "$0")/support.bash"

draft=$root/examples/variant.txt
empty() { printf '.%.0s' $(seq "$1"); }
# ruled LINE STATEMENTS
ruled() { echo "{\"puzzle\":\"$1\",\"rules\":[\"$2\"]}"; }

# ---- Counting ----

for engine in auto sat; do
  run minclue count --engine $engine --variant antiknight,antiking,nonconsecutive <<<"$(empty 81)"
  expect_out 72
  run minclue count --engine $engine --variant disjoint <<<"$(empty 16)"
  expect_out 168
  # Two of the twelve ways to start a row add up to 3.
  run minclue count --engine $engine <<<"$(ruled "$(empty 16)" 'killercage (1,1) (2,1) 3')"
  expect_out 48
done

# ---- Hints ----

run minclue convert --to fpuzzles "$root/examples/variant.json"
expect_out "$(<"$draft")"
run minclue --json "$draft"
expect_out_has '"lower_bound":2,"proven":true'
run minclue check --engine both <<<"$(minclue --print fpuzzles "$draft")"
expect_out_has unique

small=$root/tests/data/listed/board.json
minclue --all "$small" | sort >sets
for flags in '--method hints' '--method solutions' '--engine sat' '--exhaustive --threads 2'; do
  # shellcheck disable=SC2086 # several words
  expect test "$(minclue --all $flags "$small" | sort)" = "$(<sets)"
done
run minclue --all --forbid 1,1 "$small"
expect test "$(sort <<<"$out")" = "$(grep -vF '(1,1)' sets)"
minclue solve "$small" >solution
run minclue solve <<<"$(minclue --solution solution --print fpuzzles "$small")"
expect_out "$(<solution)"

# The 17-clue bounds are for classic rules alone.
interrupt_at '' --json --variant antiknight <<<"$(empty 81)"
expect matches "$out" '"lower_bound":[0-8],'

# ---- Faults ----

broken=$(ruled 3.2............. 'odd (1,1); thermometer (1,1) (2,1) (3,1)')
run minclue <<<"$broken"
expect_out '!!'
expect_status 1
run minclue explain <<<"$broken"
expect_out_has 'thermometer (1,1) (2,1) (3,1)'
expect test "$(grep -c odd <<<"$out")" = 0

hidden=$(ruled 1..............4 'even (4,4); killercage (2,1) (3,1) 5; odd (4,1)')
run minclue <<<"$hidden"
expect_out '!'
run minclue explain --json <<<"$hidden"
expect_out_has '"core":[{"x":1,"y":1,"digit":1}]'
expect_out_has '"core_rules":["killercage (2,1) (3,1) 5","odd (4,1)"]'

run minclue explain --json <<<"$(ruled 123434122.4.4.2. 'odd (1,1); thermometer (2,3) (4,3)')"
expect_out_has '"verdict":"unique"'
expect_out_has '"redundant_rules":["odd (1,1)"]'

# ---- Pictures ----

run minclue --threads 1 --print svg "$draft"
expect_out "$(<"$root/docs/variant.svg")"
while IFS=$'\t' read -r _ grid statements; do
  run minclue convert --to svg <<<"$(ruled "$grid" "$statements")"
  expect_status 0
  expect test "$out" != "$(minclue convert --to svg <<<"$grid")"
done <"$root/tests/data/listed/formulas.tsv"
