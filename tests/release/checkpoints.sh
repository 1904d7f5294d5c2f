#!/usr/bin/env bash
# Checkpoints that 1.0 left unfinished show the same bounds, and resume to the same answers.
# shellcheck source=tests/release/support.bash
source "$(dirname "$0")/support.bash"

# Each was stopped partway through a size of 4 or more. Those with --all hold some of the sets, so
# that a unit of work which a later release takes for finished, and is not, loses sets. The others
# hold an answer above the minimum.

# resumes NAME BOARD [FLAG...]
resumes() {
  cp "$release/checkpoints/$1" "$1"
  pin json_set_count minclue merge --json "$1"
  pin json_set_count minclue --json --checkpoint "$1" "boards/$2.txt" "${@:3}"
  if [[ $* == *--all* ]]; then
    pin checksum sorted minclue merge "$1"
  else
    pin json_any_answer saved minclue merge --json "$1"
  fi
}

resumes 9x9 sparse-9x9 --exhaustive
expect_valid_answer answer
resumes 6x6 sparse-6x6 --exhaustive
expect_valid_answer answer
resumes x-6x6 sparse-x-6x6 --exhaustive --variant x
expect_valid_answer answer --variant x
resumes 9x9-forbid sparse-9x9 --all --exhaustive --forbid={1..9},{2,5,8}
resumes 6x6-forbid sparse-6x6 --all --exhaustive --forbid={1..6},{2,3,5}
resumes 9x9-symmetry turned-9x9 --all --exhaustive --symmetry rot180
resumes 6x6-symmetry turned-6x6 --all --symmetry rot180 --threads 3
resumes 9x9-solution part-9x9 --all --solution boards/grid-9x9.txt
resumes 8x8-solution part-8x8 --all --solution boards/grid-8x8.txt --engine sat
resumes x-9x9-solution part-x-9x9 --all --variant x --solution boards/grid-x-9x9.txt

pin sorted minclue merge samples/checkpoint-v1/all
pin sorted minclue merge --print line samples/checkpoint-v1/all

# Stored work is kept, and not done again: ruling out size 3 would take longer than this.
cp samples/checkpoint-v1/unfinished hurried
minclue --checkpoint hurried --time-limit 0.000001 examples/sparse.txt &>/dev/null
run minclue merge --json hurried
expect test "$(jq .lower_bound <<<"$out")" -ge 4

# A checkpoint of something else is refused, and left as it is.
cp "$release/checkpoints/6x6" other
pin minclue --checkpoint other boards/sparse-6x6.txt
pin minclue --checkpoint other --exhaustive --variant x boards/sparse-6x6.txt
expect cmp other "$release/checkpoints/6x6"
