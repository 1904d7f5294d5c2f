#!/usr/bin/env bash
# Checkpoints and `merge`: stored samples of each version, and files that must be refused.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

samples=$root/tests/data/checkpoint-v1
sparse=$root/examples/sparse.txt
challenge=$root/examples/challenge.txt

run minclue merge --json "$samples/shard-2" "$samples/shard-1"
expect_status 0
expect_out_has '"lower_bound":5,"proven":true,"basis":"search"'
run minclue merge "$samples/shard-2" "$samples/shard-2"
expect_status 3
expect_err_has 'lower bound 1 '
expect_err_has 'shard 1/2 is missing'
run minclue merge "$samples/all"
expect_status 0
expect_out "$(printf '(%s):3\n(%s):7\n' 3,4 3,4 5,4 5,4 3,6 3,6 5,6 5,6)"
run minclue merge "$samples/unfinished"
expect_status 3
expect_err_has 'lower bound 4 '
run minclue merge "$samples/shard-1" "$samples/all"
expect_status 2
expect_err_has 'another board'
run minclue merge "$samples/shard-1" "$samples/unfinished"
expect_status 2
expect_err_has 'not of 2'

cp "$samples/unfinished" resumed
run minclue --json --checkpoint resumed "$sparse"
expect_status 0
expect_out_has '"lower_bound":5,"proven":true'
run minclue merge resumed
expect_status 0
expect test "$(wc -l <<<"$out")" = 5

# Version 2, by solutions. The four sets that the second shard has yet to find lie in its cubes only
# for as long as the stored division means the same.
by_solutions=$root/tests/data/checkpoint-v2
draft=$root/examples/draft.txt
run minclue merge "$by_solutions/shard-1" "$by_solutions/shard-2"
expect_status 0
expect_out "$(minclue --all --method hints "$draft")"
cp "$by_solutions/shard-2-unfinished" resumed
run minclue merge "$by_solutions/shard-1" resumed
expect_status 3
run minclue --all --exhaustive --shard 2/2 --checkpoint resumed "$draft"
expect_status 0
expect test "$(grep '^set ' resumed | sort)" = "$(grep '^set ' "$by_solutions/shard-2" | sort)"

# With --all, a stored cube also stands for the copies of its solutions under the same symmetries.
# This board has some that keep its candidates but not its givens.
echo 843569...596127...712834...438912...279456...165378...927643...681295...354781... >two-stacks
minclue --all --exhaustive --method solutions --shard 2/2 --checkpoint symmetric-shard-2 two-stacks
run minclue merge "$by_solutions/symmetric-shard-1" symmetric-shard-2
expect_status 0
expect_out "$(minclue --all --method hints two-stacks)"
expect test "$(wc -l <<<"$out")" = 1152

# Halves by two methods are no whole.
minclue --all --exhaustive --method hints --shard 2/2 --checkpoint by-hints "$draft"
run minclue merge "$by_solutions/shard-1" by-hints
expect_status 2
expect_err_has 'run shard 1 again into a new checkpoint, with --method hints'

# A whole search may change its method, and keeps the sizes that it has finished.
cp "$samples/unfinished" resumed
run minclue --method solutions --time-limit 0.5 --json --checkpoint resumed "$sparse"
expect test "$(jq .lower_bound <<<"$out")" -ge 4
run minclue --method hints --json --checkpoint resumed "$sparse"
expect_out_has '"lower_bound":5,"proven":true'

# That no solution is feasible is stored, too.
echo '........########' >lower-half
run minclue --checkpoint none --allow lower-half <<<................
expect_status 1
expect grep -qx 'infeasible 1' none
run minclue merge --json none
expect_out_has '"impossible":true'

# refuses CAUSE FLAG...: the file named "state" is refused, and left as it is.
refuses() {
  local cause=$1
  shift
  cp state before
  run minclue --checkpoint state "$@"
  expect_status 2
  expect_out ''
  expect_err_has "$cause"
  expect cmp -s state before
}
cp "$samples/unfinished" state
refuses 'another board' "$challenge"
refuses 'other flags' --forbid 1,1 "$sparse"
refuses 'shard 1/1' --shard 1/2 "$sparse"
sed '/^finished/s/ 0$/ 9/' "$samples/unfinished" >state
refuses 'checksum is wrong' "$sparse"
head -c 900 "$samples/unfinished" >state
refuses 'cut short' "$sparse"
sed '1s/1$/4/' "$samples/unfinished" >state
refuses 'needs a newer' "$sparse"
cp "$by_solutions/shard-2-unfinished" state
refuses 'another --method' --all --exhaustive --shard 2/2 --method hints "$draft"
cp "$challenge" state
refuses 'not a minclue checkpoint' "$sparse"
: >state
refuses 'not a minclue checkpoint' "$sparse"

run minclue --checkpoint absent/state "$sparse"
expect_status 2
expect_out ''
expect_err_has 'cannot write absent/state'
run minclue --shard 1/2 "$sparse"
expect_status 2
expect_err_has '--shard needs --checkpoint'

run minclue --shard 1/2 --checkpoint stopped --time-limit 0.1 --exhaustive <<<"$(printf '%081d' 0)"
expect_status 3
expect_out ''
run minclue --all --limit 2 --shard 1/2 --checkpoint listing "$challenge"
expect_status 0
run minclue --shard 1/1 --checkpoint clash <<<"11.............."
expect_status 0
expect_out ''
run minclue merge clash
expect_status 1
expect_out '!!'
