#!/usr/bin/env bash
# A run loses nothing to a full disk or to a second run, and says truly what stopped it.
# shellcheck source=tests/command/support.bash
source "$(dirname "$0")/support.bash"

sparse=$root/examples/sparse.txt
draft=$root/examples/draft.txt
printf '%081d\n' 0 >empty.txt
endless=(--threads 1 --exhaustive --time-limit 0 empty.txt)

expect_unique() { expect test "$(minclue check <<<"$out" 2>/dev/null)" = $'-:1\tunique'; }

# ---- The answer in hand is printed ----

# A limit on file size stands in for a full disk. Pipes are not bound by it. ThreadSanitizer would
# write a file of its own at the start, given a folder for it.
limited() (ulimit -f 0 && TMPDIR=absent minclue "$@")
on_full_disk() { { limited "$@" 2>&1 >&3 | cat >&2; } 3>&1 | cat; }
for shard in "" "--shard=1/2"; do
  run on_full_disk --checkpoint unsaved ${shard:+"$shard"} --print line "$sparse"
  expect_status 2
  expect_unique
  expect_err_has "not proven minimal"
  expect_err_has "cannot write unsaved: File too large"
done
run on_full_disk --checkpoint unsaved <<<11..............
expect_status 2
expect_out '!!'

# A proof that was finished earlier is given as one, and its file stays whole.
minclue --checkpoint finished "$draft" >/dev/null
cp finished before
run on_full_disk --json --checkpoint finished "$draft"
expect_status 2
expect_out_has '"lower_bound":3,"proven":true'
expect cmp -s finished before

# The folder goes away in the middle of a search, and the last save fails.
mkdir doomed
remove_folder() { has_reported && rm -r doomed; }
awaited=^bounds
run signal_when TERM remove_folder --progress --print line --checkpoint doomed/state "${endless[@]}"
expect_status 2
expect_unique
expect_err_has "cannot write doomed/state"

# The answer of a failed run does not replace a certificate.
minclue --certificate kept "$draft" >/dev/null
mkdir doomed
run signal_when TERM remove_folder --progress --certificate kept --checkpoint doomed/state "${endless[@]}"
expect_status 2
run minclue verify kept
expect_status 0

# Nor does an answer wait for its certificate.
in_order() { limited "$@" 2>&1 | cat; }
run in_order --certificate proof "$root/examples/challenge.txt"
expect_status 2
expect matches "$out" '^\([35],[46]\):[37].minclue: cannot write proof/'

# ---- One run for each checkpoint ----

mkdir folder
ln -s folder/state link
"$program" --checkpoint link "${endless[@]}" &>/dev/null &
first=$!
expect await $first test -s folder/state
for name in link folder/state; do
  run minclue --checkpoint $name "${endless[@]}" --time-limit 1
  expect_status 2
  expect_out ""
  expect test "$err" = "minclue: $name is in use by another run"
done
run minclue merge link
expect_status 3
kill -KILL $first
wait $first 2>/dev/null
run minclue --checkpoint link "${endless[@]}" --time-limit 0.01
expect_status 3
expect test -L link -a "$(ls -A folder)" = state

# No run waits for a lock that is its own, or its parent's.
ln folder/state folder/state.minclue-partial
run minclue --checkpoint link "${endless[@]}" --time-limit 0.01
expect_status 3
run flock kept "$program" --certificate kept "$draft"
expect_status 0

# ---- Limits ----

yes . | head -n 256 | tr -d '\n' >16x16.txt
for command in "cnf" "cnf --qbf 9"; do
  # shellcheck disable=SC2086 # a command and its flags
  run minclue $command --time-limit 1e-9 16x16.txt
  expect_status 3
  expect_err_has "stopped before the whole formula was written"
done
run minclue merge --time-limit 1e-9 "$root"/tests/data/checkpoint-v1/shard-{1,2}
expect_status 3
expect_lines 5
expect_err_has "time limit reached"

for flags in "" "--all --limit 1"; do
  # shellcheck disable=SC2086 # several flags
  run minclue --exhaustive --method hints --time-limit 0 --memory 1 $flags 16x16.txt
  expect_status 3
  expect_err_has "the next size would not fit in --memory"
done
