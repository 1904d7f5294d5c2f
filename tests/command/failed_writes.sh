#!/usr/bin/env bash
# A full disk is exit 2 and leaves nothing that looks whole; a closed pipe ends the run quietly.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

board=$root/examples/challenge.txt
echo '[[2,1,4,3],[4,3,2,1],[1,2,3,4],[3,4,1,2]]' >grid.txt
echo 'B1 I16 G46 O61' >calls.txt

to_full_disk() { minclue "$@" >/dev/full; }

full() {
  run to_full_disk "$@"
  expect_status 2
  expect test "$(grep -c "No space left on device" <<<"$err")" = 1
}

for command in hints check solve count explain convert cnf; do full "$command" "$board"; done
full --json "$board"
full convert --to svg "$board"
full cnf --qbf 1 "$board"
full mini grid.txt
full bingo calls.txt
full catalog list
full --help

# Endless input or output must end too.
endless() { yes "$(minclue convert "$board")" 2>/dev/null; }
for command in hints check solve count convert; do full "$command" < <(endless); done
full solve --all <<<"$(printf '%081d' 0)"

# Some parents leave SIGPIPE ignored.
first_line() { (trap '' PIPE && minclue "$@" | head -n 1); }
for expected in "hints # -:1" $'check -:1\tmultiple' "convert $(minclue convert "$board")"; do
  run first_line "${expected%% *}" < <(endless)
  expect_status 141 # SIGPIPE
  expect_out "${expected#* }"
  expect test -z "$err"
done

# A limit on file size stands in for a disk that fills part of the way through a file.
with_small_files() { (ulimit -f "$1" && minclue "${@:2}" 2>&1) | cat >&2; }
mkdir empty
run with_small_files 1 --certificate empty/proof "$board"
expect_status 2
expect_err_has "File too large"
run with_small_files 0 --checkpoint empty/checkpoint "$board"
expect_status 2
expect_err_has "File too large"
expect test -z "$(ls -A empty)"
