#!/usr/bin/env bash
# `explain` finds the same cells as 1.0, and marks them in the same way.
# shellcheck source=tests/release/support.bash
source "$(dirname "$0")/support.bash"

# The verdict, the cells that are listed, and the grid, without the sentences around them.
findings() {
  "$@" | sed -En -e '1s/:.*//p' -e '/^  \(/{s/ (and|share.*)//g; p}' -e '/[|+]$/p'
}

echo 11......1....... >contradictory
echo .23.........43.1 >redundant
for board in contradictory redundant examples/challenge.txt; do
  pin findings minclue explain "$board"
  pin json minclue explain --json "$board"
done
pin findings minclue explain --print grid redundant
pin picture minclue explain --print svg contradictory
pin picture minclue explain --print svg redundant
pin picture minclue explain --print svg boards/open-4x4.txt
pin json minclue explain --json boards/{unique,open}-{6x6,9x9}.txt
pin json minclue explain --json --engine sat boards/open-9x9.txt
pin json minclue explain --json --variant x boards/{unique,open}-x-6x6.txt
pin json minclue explain --json --variant x <<<1..............1
for side in 8 12 16 25; do pin checksum findings minclue explain "boards/open-${side}x$side.txt"; done

# This board has one core, and any of its three givens may be the one to remove.
echo 12....3........4 >unsolvable
# shellcheck disable=SC2016 # the variable is jq's
pin json_with '.core as $core | .remove |= map(IN($core[]))' minclue explain --json unsolvable
core_marked() { findings "$@" | sed -E '3d; s/>(.)</[\1]/'; }
pin core_marked minclue explain unsolvable
