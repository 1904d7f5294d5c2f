#!/usr/bin/env bash
# A sharded search that 1.0 began can be finished by this release.
# shellcheck source=tests/release/support.bash
source "$(dirname "$0")/support.bash"

# Each folder has the three shards of one search as 1.0 finished them, and most have a second copy
# of shard 2 that was stopped partway. If a later release dealt out the work in another way, the
# mixed merges would be refused or would lack sets.

# finishes NAME BOARD [FLAG...]
finishes() {
  local name=$1 search=("boards/$2.txt" "${@:3}")
  cp -r "$release/shards/$name" .
  pin json_set_count minclue merge --json "$name"/{3,1,2}
  [[ $* != *--all* ]] || pin checksum sorted minclue merge "$name"/{1,2,3}

  if [[ -f $name/2-stopped ]]; then
    pin json_set_count minclue merge --json "$name"/{1,2-stopped}
    pin minclue --shard 2/3 --checkpoint "$name/2-stopped" "${search[@]}"
    pin checksum sorted minclue merge "$name"/{1,2-stopped,3}
  fi

  # A shard that 1.0 had not started.
  pin minclue --shard 3/3 --checkpoint "$name/3-new" "${search[@]}"
  pin json_set_count saved minclue merge --json "$name"/{1,2,3-new}
}

finishes 9x9-forbid sparse-9x9 --all --exhaustive --forbid={1..9},{2,5,8}
finishes 6x6-forbid sparse-6x6 --all --exhaustive --forbid={1..6},{2,3,5}
finishes 9x9-symmetry turned-9x9 --all --symmetry rot180
finishes 9x9-solution part-9x9 --all --solution boards/grid-9x9.txt
finishes x-9x9-solution part-x-9x9 --all --variant x --solution boards/grid-x-9x9.txt
finishes x-6x6 sparse-x-6x6 --exhaustive --variant x
expect_valid_answer answer --variant x

pin json_any_answer saved minclue merge --json samples/checkpoint-v1/shard-{1,2}
expect_valid_answer answer
pin digits_hidden minclue merge samples/checkpoint-v1/shard-1
pin minclue merge 9x9-forbid/1 6x6-forbid/2
pin minclue --shard 1/3 --checkpoint x-6x6/2 --exhaustive --variant x boards/sparse-x-6x6.txt
