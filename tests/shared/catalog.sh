#!/usr/bin/env bash
# The catalogue against the public list of 17-clue puzzles.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
grep -v '^#' "${MINCLUE_SHARED:?}/corpora/17-clue.txt" | tr -d '\r' >public

run minclue catalog verify --json public
expect_status 0
expect_out_has '"classes":49158,"duplicates":0,"errors":0,"census":true'

# Whatever we mined is a known class, so no disguise fools the invariant and no puzzle is false.
minclue catalog list | cat public - >both
run minclue catalog verify --quiet both
expect_status 0
expect_out 49158

# One puzzle short, and padded to length with another in disguise.
cat <(tail -n +2 public) <(tail -n 1 public | tr 1-9 2-91) >padded
run minclue catalog verify --json padded
expect_out_has '"classes":49157,"duplicates":1,"errors":0,"census":false'

sed '1s/1/./; 1s/\./1/' public >damaged
run minclue catalog verify --json damaged
expect_status 2
expect_out_has '"classes":49157,"duplicates":0,"errors":1,"census":false'

run minclue catalog mine public
expect_status 0
expect_out ""

# From an empty board, on all cores.
minclue catalog mine --limit 200 --time-limit 0 --quiet >mined
run minclue catalog verify --engine sat mined
expect_out 200
run minclue catalog verify --quiet <(cat public mined)
expect_out 49158
