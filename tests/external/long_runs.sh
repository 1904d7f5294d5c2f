#!/usr/bin/env bash
# A proof that is killed and resumed, and one in eight shards under GNU parallel, agree with a plain
# one.
# shellcheck source=tests/command/support.bash
source "$(dirname "$0")/../command/support.bash"

export MINCLUE=$program
sparse=$root/examples/sparse.txt
proven='"lower_bound":5,"proven":true,"basis":"search"'
run minclue --json "$sparse"
expect_out_has "$proven"

# Wherever these signals fall, the answer must be the same.
RANDOM=1
for signal in KILL TERM KILL INT KILL TERM KILL; do
  timeout --foreground -s "$signal" "0.$((RANDOM % 2))$((RANDOM % 9 + 1))" \
    "$program" --threads $((RANDOM % 2 + 1)) --checkpoint state "$sparse" >/dev/null 2>&1
done
run minclue --json --checkpoint state "$sparse"
expect_out_has "$proven"

# A proof that cannot finish saves its work on the way, even with no thread to supervise it. The
# first save, before the search, has no size in hand.
printf '%081d\n' 0 >empty.txt
has_saved_work() { grep -qsE '^progress 0 [0-9]+ [1-9]' endless; }
run signal_when KILL has_saved_work --threads 1 --exhaustive --checkpoint endless empty.txt
expect_status 137
expect has_saved_work
run minclue merge endless
expect_status 3
expect_err_has 'not proven minimal: lower bound '

folder='the {#} {} {shard} {=1=} "parts"'
shards() { run "$root/scripts/prove-in-shards" "$@"; }
shards "$sparse" 8 "$folder" --json --time-limit 0.000000001 -- --jobs 2
expect_status 3
expect_err_has 'missing or unfinished'
shards "$sparse" 8 "$folder" --json -- --jobs 2
expect_status 0
expect_out_has "$proven"
shards "$sparse" 4 "$folder" --json
expect_status 2
expect_err_has 'holds a proof with another'
shards "$root/examples/draft.txt" 8 listing --all
expect_status 0
expect test -n "$out"
expect_out "$(minclue --all "$root/examples/draft.txt")"

rm "$folder/shard-3.checkpoint"
run minclue merge "$folder"/*.checkpoint
expect_status 3
expect_err_has 'shard 3/8 is missing'

# That shard alone is done again, though the log calls it finished.
jobs_before=$(wc -l <"$folder/joblog")
shards <(cat "$sparse") 8 "$folder" --json --engine auto -- --resume-failed
expect_status 0
expect_out_has "$proven"
expect test "$(wc -l <"$folder/joblog")" = $((jobs_before + 1))
