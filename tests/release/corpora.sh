#!/usr/bin/env bash
# `check`, `solve` and `count` answer as in 1.0.
# shellcheck source=tests/release/support.bash
source "$(dirname "$0")/support.bash"

corpus=examples/corpus.csv
challenge=examples/challenge.txt
printf '%s\n' .23.........43.1 12343412........ 12....3........4 11.............. >verdicts
printf '%s\n' .23.........43.1 .23.........43. 11.............. >damaged
cat boards/unique-{4x4,6x6,8x8,9x9,12x12,16x16,25x25}.txt >unique
cat boards/open-{4x4,6x6,8x8,9x9,12x12,16x16,25x25}.txt >open
cat boards/{unique,open}-x-{4x4,6x6,9x9}.txt >diagonals

pin minclue check unique
pin minclue check open verdicts
pin minclue check damaged
pin places minclue check damaged
pin minclue check --variant x diagonals
pin minclue check --box 3x2 boards/{unique,open}-box-3x2.txt
pin json minclue check --json "$corpus" verdicts damaged
for flag in --engine={auto,sat,both} --threads={1,3} --progress --quiet; do
  pin minclue check "$flag" "$corpus"
done
for verdict in unique multiple unsolvable contradictory unknown error wrong-solution \
  multiple,error; do
  pin minclue check --only "$verdict" "$corpus" damaged
done
pin minclue check --only unique --only unsolvable "$corpus"
pin minclue check --records "$corpus" "$corpus"
pin minclue check --records --only unique "$corpus"
pin minclue check --summary "$corpus" verdicts
pin json minclue check --summary --json "$corpus" verdicts damaged
# A wrong stated solution is a "no", even for a unique board.
sed -n '1p; 4p' "$corpus" >wrong.csv
pin minclue check wrong.csv
pin json_with 'keys_unsorted[:4]' minclue check --json "$challenge"

pin minclue solve unique
pin minclue solve --engine sat boards/unique-9x9.txt
pin minclue solve --variant x boards/unique-x-{4x4,6x6,9x9}.txt
pin minclue solve --box 2x5 boards/unique-box-2x5.txt
sed 2d verdicts >settled
pin minclue solve settled
pin minclue solve damaged
pin minclue solve --all settled
pin json minclue solve --json settled damaged
pin json minclue solve --json --all verdicts
for form in line grid; do pin minclue solve --print "$form" boards/unique-{6x6,9x9}.txt; done
pin picture minclue solve --print svg boards/unique-4x4.txt
pin sorted minclue solve --all "$challenge"
pin checksum sorted minclue solve --all open
pin checksum sorted minclue solve --all --variant x diagonals
pin line_count minclue solve --all --limit 3 boards/open-9x9.txt
pin json_with '.solutions |= map(length)' minclue solve --json --all --limit 3 boards/open-9x9.txt
# Of several solutions any may be printed.
minclue solve --all open >solutions
run minclue solve open
expect_status 0
expect test "$(grep -cxFf solutions <<<"$out")" = 7

pin minclue count verdicts unique open examples/draft.txt
pin minclue count --engine sat boards/open-9x9.txt
pin minclue count --variant x diagonals
pin minclue count --box 3x2 boards/open-box-3x2.txt
pin minclue count --limit 2 "$corpus"
pin minclue count damaged
pin json minclue count --json --limit 2 verdicts damaged

# Nobody knows how many 16x16 grids there are.
printf '%0256d\n' 0 | tr 0 . >empty
pin digits_hidden minclue count --time-limit 0.1 empty
pin json_with '{count: (.count | type), complete}' minclue count --json --time-limit 0.1 empty

# 1.0 ran out of time here. A faster release may answer instead, but may say nothing else.
printf '%0625d\n' 0 | tr 0 . >vast
run minclue check --time-limit 0.000001 vast
expect grep -qxE '3 vast:1.unknown|1 vast:1.multiple' <<<"$status $out"
