#!/usr/bin/env bash
# The catalogues of 1.0 are still read. tests/command/catalog.sh holds the packed form.
# shellcheck source=tests/release/support.bash
source "$(dirname "$0")/support.bash"

# 1.0 mined these beyond the puzzles that it had built in.
cp "$release/catalog.txt" mined
pin minclue catalog verify mined
pin minclue catalog verify --engine sat <samples/catalog.txt
cat mined <(tr 12 21 <mined) samples/catalog.txt >doubled
pin json minclue catalog verify --json doubled
cat mined boards/unique-9x9.txt >damaged
pin json minclue catalog verify --json damaged
pin places minclue catalog verify damaged

# The grid of a mined puzzle needs 17 clues, and a damaged catalogue is an error.
head -n 1 mined | minclue solve >grid
printf '%081d\n' 0 >empty
fitted=(--json --time-limit 60 --solution grid empty)
pin json_any_answer saved minclue --catalog mined --catalog samples/catalog.txt "${fitted[@]}"
expect_valid_answer answer
MINCLUE_CATALOG=mined pin json_any_answer minclue "${fitted[@]}"
pin minclue --catalog damaged examples/challenge.txt
MINCLUE_CATALOG=damaged pin minclue examples/challenge.txt

# The built-in list may grow, and change its order.
run minclue catalog list
expect_status 0
expect test "$(grep -cxE '[.1-9]{81}' <<<"$out")" -ge 31233
head -n 20 <<<"$out" >listed
pin minclue catalog verify listed
first_line() { "$@" | sed -n 1p; }
pin json_with '.board |= length' first_line minclue catalog list --json

# Which puzzles the miner finds is open, but they are of new classes.
pin line_count saved minclue catalog mine samples/catalog.txt --limit 3 --seed 5 --threads 1
cat samples/catalog.txt answer >grown
pin minclue catalog verify grown
pin json_with '.board |= length' minclue catalog mine samples/catalog.txt --limit 1 --json
