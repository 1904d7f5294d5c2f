#!/usr/bin/env bash
# `hints` answers as in 1.0. Which minimum set it prints is open, so most checks list them all.
# shellcheck source=tests/release/support.bash
source "$(dirname "$0")/support.bash"

challenge=examples/challenge.txt
echo 12....3........4 >unsolvable
echo 11.............. >contradictory
echo 12343412........ >half
echo 1234341221434321 >solution

pin minclue boards/unique-9x9.txt
pin minclue hints unsolvable
pin minclue - <contradictory
pin digits_hidden minclue examples/draft.txt
pin digits_hidden minclue half unsolvable boards/unique-4x4.txt contradictory
pin json minclue --json boards/unique-9x9.txt unsolvable contradictory
pin json minclue --json --all boards/unique-4x4.txt
pin json_any_answer minclue --json --all "$challenge"
pin sorted minclue --all "$challenge"
pin sorted minclue --all --print line "$challenge"
pin sorted minclue --all --alphabet WXYZ <<<WXYZYZWXX.Z.Z.X.

# every_set BOARD [RULES_FLAG...]
every_set() {
  pin checksum sorted minclue --all "$@"
  pin json_any_answer saved minclue --json "$@"
  expect_valid_answer answer "${@:2}"
}
for side in 4 6 8 9 12 16 25; do every_set "boards/open-${side}x$side.txt"; done
for side in 4 6 9; do every_set "boards/open-x-${side}x$side.txt" --variant x; done
every_set boards/open-box-3x2.txt --box 3x2
every_set boards/open-box-2x5.txt --box 2x5
every_set examples/draft.txt

# The setter's flags.
pin sorted minclue --all --forbid 3,4 --forbid 5,4 "$challenge"
pin minclue --forbid={3,5},{4,6} "$challenge"
pin json minclue --json --forbid={3,5},{4,6} "$challenge"
pin sorted minclue --all --solution solution half
for symmetry in rot180 rot90 mirror diagonal; do
  pin sorted minclue --all --symmetry "$symmetry" "$challenge"
  pin checksum sorted minclue --all --symmetry "$symmetry" boards/open-4x4.txt
done
pin line_count minclue --all --limit 3 "$challenge"
pin json_set_count minclue --json --all --limit 3 "$challenge"

# These flags leave one right answer: two clues.
one_answer=(--solution solution "--forbid="{3,4}",3" "--forbid="{1..4}",4" half)
pin minclue "${one_answer[@]}"
pin json minclue --json "${one_answer[@]}"
for form in hints line grid; do pin minclue --print "$form" "${one_answer[@]}"; done
pin picture minclue --print svg "${one_answer[@]}"
echo 516827943278394615349615872983472156465189237127536489892743561634951728751268394 >grid
pin minclue --print grid --solution grid --forbid 3,4 --forbid 5,4 --forbid 3,6 "$challenge"

# These change the way, and not the answer.
for flag in --exhaustive --engine={auto,sat} --threads={0,1,3} --memory=64 --time-limit={0,250.5} \
  --progress --quiet -q --variant=classic; do
  pin checksum sorted minclue --all "$flag" boards/open-9x9.txt
done
for width in portable avx2 best; do
  MINCLUE_SIMD=$width pin checksum sorted minclue --all boards/open-9x9.txt
done

# No search rules out 15 clues, so this bound will always be the theorem's.
printf '1%080d\n' 0 >one-given
pin json_any_answer saved minclue --json one-given
expect_valid_answer answer

# Nobody knows the fewest clues of a 16x16 puzzle. How far the search gets in the time is open.
printf '%0256d\n' 0 | tr 0 . >empty
pin json_with '{verdict: (.verdict | type), proven: (.proven // false)}' \
  minclue --json --time-limit 0.2 empty
