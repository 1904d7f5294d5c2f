#!/usr/bin/env bash
# examples/clean.py does the whole job on its sample, and does not hide a failure.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
export MINCLUE=$program
examples=$root/examples

# Row b is a clue short, c states a wrong solution, d is a in disguise, and e is in the test set.
run python3 "$examples/clean.py" "$examples/train.jsonl" "$examples/test.jsonl"
expect_status 0
echo "$out" >clean.jsonl
expect test "$(jq -j .id clean.jsonl)" = abf
expect test "$(jq -r .solution clean.jsonl)" = "$(jq -r 'select(.id | test("[abf]")).solution' "$examples/train.jsonl")"
expect test "$(jq -r .grade clean.jsonl)" = "$(minclue rate clean.jsonl)"
expect test "$(jq -r .canonical clean.jsonl)" = "$(minclue canon clean.jsonl)"
expect test "$(jq -j .minimal clean.jsonl)" = falsefalsetrue
run minclue check --engine sat clean.jsonl
expect_status 0

run python3 "$examples/clean.py" "$examples/train.jsonl" missing.jsonl
expect_status 1
expect_out ''
expect_err_has 'minclue duplicates ended with status 2'
