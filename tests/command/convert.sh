#!/usr/bin/env bash
# convert: its three forms, the flags that steer the reader, and what it says about bad input.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

line=51682794327839461534961587298.4.215646518923712.5.6489892743561634951728751268394
small=1.3.3..2.1.34..1
challenge=$root/examples/challenge.txt

run minclue convert "$challenge"
expect_status 0
expect_out "$line"

run minclue convert --to grid <<<"$line"
expect_out "$(<"$challenge")"

run minclue convert --to svg <<<"$line"
expect_out_has "<svg"

# Grids and JSON read back.
printf '%s\n' "$line" "$small" >two.txt
for form in "--to=grid" --json; do
  minclue convert "$form" two.txt >converted
  run minclue convert converted
  expect_out "$(<two.txt)"
done

for command in hints "hints --all" check solve "solve --all" count explain; do
  # shellcheck disable=SC2086 # the command may have a flag
  minclue $command --json two.txt >answers.jsonl 2>/dev/null
  run minclue convert answers.jsonl
  expect_status 0
  expect test "$(uniq <<<"$out")" = "$(<two.txt)"
done

# A line counts from 1, and a grid keeps the input's symbols.
run minclue convert --alphabet wxyz <<<"w.y.y..x.w.yz..w"
expect_out "$small"
run minclue convert --alphabet wxyz --to grid <<<"w.y.y..x.w.yz..w"
expect_out_has "z.|.w"

run minclue convert <<<"${line:1}"$'\n'"$line"
expect_status 2
expect_out "$line"
expect_err_has ":1:1: line has 80 cells, expected 81"

sed '5s/98 /98 1/' "$challenge" >draft.txt
run minclue convert draft.txt
expect_status 2
expect_out ""
expect test "$err" = "draft.txt:5:4: row has 10 cells, expected 9"

run minclue convert --format yaml two.txt
expect_status 2
expect_err_has "unknown format"

run minclue convert /dev/zero
expect_status 2
expect_err_has "1 MiB"

run minclue convert </dev/null
expect_status 2
expect_err_has "no board"

# gzip is read as it is, joined files too. What precedes damage is still read.
{ gzip <two.txt && gzip <two.txt; } >two.gz
run minclue convert two.gz
expect_status 0
expect_out "$(cat two.txt two.txt)"
run minclue convert < <(gzip <two.txt | head -c -3)
expect_status 2
expect_out "$(<two.txt)"
expect_err_has "the gzip data is cut off"

# The flags name the operands' fields, and not those of a file that another flag names.
printf 'left,right\n%s,%s\n' "${line/5/.}" "$line" >doubt.csv
run minclue convert doubt.csv
expect_status 2
expect_err_has "--puzzle-field"
run minclue convert --puzzle-field RIGHT doubt.csv
expect_out "$line"
minclue solve --json "$challenge" | jq -c '{grid: .solution}' >kept.json
run minclue --puzzle-field right --solution kept.json doubt.csv
expect_status 0

# A board that is refused for its set's rules must not come back without them.
run minclue check --records <<<"{\"variant\": \"killer\", \"puzzles\": [\"$line\", \"$line\"]}"
expect_status 2
refused="{\"rules\":\"stated outside this record\",\"puzzle\":\"$line\"}"
expect_out "$refused"$'\n'"$refused"
run minclue convert <<<"$refused"
expect_status 2
expect_out ""
