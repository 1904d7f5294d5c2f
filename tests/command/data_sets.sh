#!/usr/bin/env bash
# Repairing a data set in place, adding columns to it, and finding its duplicates.
# shellcheck source=tests/command/support.bash
source "$(dirname "$0")/support.bash"

grid=1234341221434321
minimal=....3..22.4..3..
unique=1234341221434.2.
open=12..3...........

# ---- Repairs ----

printf '%s\r\n' 'id;puzzle;solution;note' "1;${unique//./0};$grid;\"a; b\"" \
  "2;${open//./0};$grid;" "3;${open//./0};${grid/12/21};wrong" "4;${open//./0};;free" \
  "5;120;$grid;short" "6;1100000000000000;;clash" >set.csv
field() { sed -n "$(($1 + 1))p" <<<"$out" | cut -d';' -f"$2"; }
without_puzzles() { cut -d';' -f1,3-; }

for threads in 1 3; do
  run minclue hints --keep-solution --records --threads $threads set.csv
  expect_status 2
  expect test "$(without_puzzles <<<"$out")" = "$(without_puzzles <set.csv)"
  expect test "$(sed -n '1,2p; 4p; 6,7p' <<<"$out")" = "$(sed -n '1,2p; 4p; 6,7p' set.csv)"
  expect matches "$(field 2 2)" '^12[0-4]{2}3[0-4]{11}$'
  expect test "$(field 2 2 | minclue solve --all)" = $grid
  expect test "$(field 4 2 | minclue count)" = 1
  expect_err_has 'set.csv:4: left as it is: the stated solution is wrong'
  expect_err_has 'set.csv:6:'
  expect_err_has 'set.csv:7: left as it is: the board is contradictory'
done

head -n 4 set.csv >wrong.csv
run minclue --keep-solution --json wrong.csv
expect_status 1
expect_out_has "\"solution\":\"$grid\",\"seconds\""
expect_out_has '"verdict":"multiple","wrong_solution":true}'

run minclue --keep-solution <<<$'puzzle,solution\n'"$open,N/A"
expect_status 1
expect_err_has 'no complete grid; an empty field would state none'

# The flags that take one board keep a solution too.
run minclue --keep-solution --checkpoint state --json <<<"$open,$grid"
expect_out_has "\"solution\":\"$grid\""
run minclue --keep-solution --certificate proof <<<"$open,${grid/%21/12}"
expect_status 1
expect_out ''
expect test ! -e proof

# A free repair can keep only one of these solutions.
minclue solve --all <<<$open | sed "s/^/$open,/" >all.csv
run minclue --records all.csv
expect_status 0
expect test "$(grep -c 'lead away from the stated solution' <<<"$err")" = 1
expect_err_has --keep-solution
run minclue --records --keep-solution all.csv
expect test -z "$err"
expect test "$(minclue check --summary <<<"$out")" = '12 boards: 12 unique'

for flags in --json --all '--print grid' '--checkpoint other'; do
  # shellcheck disable=SC2086 # a flag and its value
  run minclue --records $flags all.csv
  expect_status 2
  expect_err_has "--records does not go with ${flags% *}"
done
run minclue --keep-solution --solution all.csv all.csv
expect_status 2

# A program can wait for each answer before it sends the next board.
coproc repairer { minclue --records --threads 2; }
for board in $(minclue convert "$root"/examples/{draft,challenge}.txt); do
  echo "$board" >&"${repairer[1]}"
  read -r -t 60 repaired <&"${repairer[0]}"
  expect test "$(minclue count <<<"$repaired")" = 1
done
pipe=${repairer[1]}
exec {pipe}>&-
wait

# ---- Columns ----

printf '%s\n' id,quiz "a,$unique" b,120 "c,$open" d,11.............. >plain.csv
# column COMMAND VALUE...: the header's, and then each row's.
column() {
  run minclue "$1" --records plain.csv
  expect_status 2
  expect_out "$(printf '%s\n' "${@:2}" | paste -d, plain.csv -)"
}
column count count 1 '' 12 0
column rate grade singles '' multiple contradictory
column solve solution $grid '' "$(minclue solve <<<$open)" '!!'
column canon canonical .1.2324114232314 '' ...........1..23 ..............11

run minclue solve --records all.csv
expect test "$(grep -c 'the added solution is not the stated one' <<<"$err")" = 1

run minclue rate plain.csv
expect_out $'singles\nerror\nmultiple\ncontradictory'
run minclue rate --json <<<$unique
expect_status 0
expect_out_has '"verdict":"unique","grade":"singles"}'
run minclue rate <<<$open
expect_status 1

run minclue canon --variant x --json <<<$open
expect_status 2
expect_out_has '"error":"'
expect_err_has '-:1: '

# ---- Minimal puzzles ----

printf '%s\n' $minimal $unique $open >three.txt
run minclue check --minimal three.txt
expect_out $'three.txt:1\tunique\tminimal\nthree.txt:2\tunique\tredundant\nthree.txt:3\tmultiple'
expect_err_has '3 boards: 2 unique, 1 multiple; 1 minimal, 1 redundant'
run minclue check --only redundant,multiple --records three.txt
expect_out "$unique"$'\n'"$open"
run minclue check --only minimal --json three.txt
expect_lines 1
expect_out_has '"verdict":"unique","minimal":true}'
run minclue check --minimal <<<"$unique,${grid/%21/12}"
expect_out $'-:1\tunique\tredundant\twrong-solution'
run minclue check --summary --json three.txt three.txt
expect_out_has '"wrong_solution":0,"clues":{"3":2,"5":2,"14":2}}'

# ---- Duplicates ----

disguise() { rev <<<"$1" | tr 1234 3142; }
printf '%s\n' puzzle,id "$minimal,a" "$open,b" "$(disguise $minimal),c" "$unique,d" \
  "$minimal,e" >train.csv
printf '%s\n' "$(disguise $open)" "$(disguise $open)" 1............... >test.txt

run minclue duplicates train.csv
expect_status 1
expect_out $'train.csv:4\ttrain.csv:2\ntrain.csv:6\ttrain.csv:2'
expect_err_has '5 boards: 2 duplicates'
run minclue duplicates --records train.csv
expect_out "$(grep -v ',[ce]' train.csv)"
run minclue duplicates test.txt train.csv
expect_lines 4
expect_out_has $'train.csv:3\ttest.txt:1'
run minclue duplicates --against test.txt train.csv
expect_status 1
expect_out $'train.csv:3\ttest.txt:1'
run minclue duplicates --against test.txt --json train.csv
expect_out_has '"line":3,"board":"'$open'","first_source":"test.txt","first_line":1}'
run minclue duplicates --against test.txt <<<"$unique"$'\n'"$unique"
expect_status 0
expect_out ''
run minclue duplicates --against - <<<$unique
expect_status 2

printf '%s\n' $unique "$(disguise ${grid/12/..})" $open $open >kin.txt
run minclue duplicates kin.txt
expect_out $'kin.txt:4\tkin.txt:3'
run minclue duplicates --by solution kin.txt
expect_out $'kin.txt:2\tkin.txt:1\nkin.txt:4\tkin.txt:3'

# What is no duplicate stays as it was, in a document that other programs can still read.
jq -n --arg a $open --arg b $unique '{title: "Set", rows: [{puzzle: $a}, {puzzle: $a}, {puzzle: $b}]}' >set.json
run minclue duplicates --records set.json
expect_out "$(jq 'del(.rows[1])' set.json)"
run minclue duplicates --records < <(jq '{id: [1, 2, 3], puzzle: [.rows[].puzzle]}' set.json)
expect test "$(jq -j .id <<<"$out")" = 13
expect_err_has 'warning: records cannot be cut out of this layout'
run minclue count --records set.json set.json
expect_err_has 'set.json: warning: this does not continue the table or document before it'
run minclue count --records train.csv <(sed 's/$/\r/' train.csv)
expect_lines 11
expect test -z "$err"

# Boards may share a line.
run minclue duplicates <<<"[\"$open\", \"$unique\", \"$open\"]"
expect_out $'-:1\t-:1'

awk 'BEGIN { srand(1); for (n = 0; n < 40000; n++) {
  line = ""; for (cell = 0; cell < 81; cell++) line = line (rand() < 0.4 ? int(1 + 9 * rand()) : ".")
  print line } }' >many.txt
run minclue duplicates --memory 1 many.txt
expect_status 2
expect_err_has memory
expect test "$(wc -l <<<"$err")" = 1
