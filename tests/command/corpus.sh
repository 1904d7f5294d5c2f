#!/usr/bin/env bash
# check, solve and count.
# shellcheck source=tests/command/support.bash
source "$(dirname "$0")/support.bash"

grid=516827943278394615349615872987432156465189237123576489892743561634951728751268394
other=516827943278394615349615872983472156465189237127536489892743561634951728751268394
two=51682794327839461534961587298.4.215646518923712.5.6489892743561634951728751268394
unique=${two/98./987}
empty=$(tr 1-9 . <<<"$grid")
unsolvable=12345678.........9${empty:18}
clash=11${empty:2}
tab=$'\t'
lines() { printf '%s\n' "$@"; }
lines "$unique" "$two" "$unsolvable" "$clash" >four.txt

# ---- check ----

verdicts=$(lines "four.txt:1${tab}unique" "four.txt:2${tab}multiple" "four.txt:3${tab}unsolvable" \
  "four.txt:4${tab}contradictory")
for engine in auto sat both; do
  run minclue check --engine $engine four.txt
  expect_status 1
  expect_out "$verdicts"
  expect_err_has "4 boards: 1 unique, 1 multiple, 1 unsolvable, 1 contradictory"
done
for level in portable avx2; do
  MINCLUE_SIMD=$level run minclue check four.txt
  expect_out "$verdicts"
done

# Each verdict under other rules, and with the rules changing from line to line.
lines 1234341221434... .5.3...3................54.......5.. 12.....3...4.... \
  6...21....54241..6....42.3621.1.5.6. 6...21..3.54241..6....42.3621.1.5.6. \
  "$(printf '%0256d' 0)" "11$(printf '%0142d' 0)" "$unique" >sizes.txt
lines .6.53....6......45..5.6.......654.2. .6.5.....6.......5............6...2. \
  26.53....6......45..5.6.......654.2. 1..............1 "$empty" \
  ...2..........34...3..8..7..9....1.262.71.583.1.4..769...5..69....1..3....589...4 >x.txt
# judged VERDICTS ARGUMENT...
judged() {
  run minclue check "${@:2}"
  expect_status 1
  expect test "$(cut -f 2 <<<"$out" | xargs)" = "$1"
}
for engine in auto sat both; do
  judged "unique multiple unsolvable unique unsolvable multiple contradictory unique" \
    --engine $engine sizes.txt
  judged "unique multiple unsolvable contradictory multiple unique" --engine $engine --variant x x.txt
done

run minclue check <<<"$unique"
expect_status 0
expect_out "-:1${tab}unique"
run minclue check --only multiple,contradictory four.txt
expect_out "$(sed -n '2p;4p' <<<"$verdicts")"
run minclue check --json --only multiple four.txt
expect_out '{"source":"four.txt","line":2,"board":"'"$two"'","verdict":"multiple"}'
run minclue check --summary four.txt four.txt
expect_status 1
expect_out "8 boards: 2 unique, 2 multiple, 2 unsolvable, 2 contradictory"
run minclue check --summary --json four.txt
expect_out_has '{"boards":4,"unique":1,"multiple":1,"unsolvable":1,"contradictory":1,"unknown":0,'
run minclue check --variant x <<<"$grid"
expect_out "-:1${tab}contradictory"

lines "$unique" "${unique:1}" "$unique" >short.txt
run minclue check short.txt missing.txt four.txt
expect_status 2
expect_out "$(lines "short.txt:1${tab}unique" "short.txt:2${tab}error" "short.txt:3${tab}unique" \
  "$verdicts")"
expect_err_has short.txt:2:
expect_err_has missing.txt

lines puzzle,solution "$unique,$grid" "$unique,$other" "$two,$other" >stated.csv
run minclue check stated.csv
expect_status 1
expect_out "$(lines "stated.csv:2${tab}unique" "stated.csv:3${tab}unique${tab}wrong-solution" \
  "stated.csv:4${tab}multiple")"
run minclue check --json stated.csv
expect_out_has '"verdict":"unique","wrong_solution":true}'
run minclue check --records --only multiple stated.csv stated.csv
expect_out "$(lines puzzle,solution "$two,$other" "$two,$other")"
expect_err_has "stated.csv:3: the stated solution is wrong"
run minclue check --records --json stated.csv
expect_status 2
expect_err_has "--records does not go with --json"
printf %s "$unique" >unended.txt
run minclue check --records unended.txt unended.txt
expect_out "$(lines "$unique" "$unique")"

cp four.txt $'odd\e.txt'
run minclue check --only unique $'odd\e.txt'
expect test "${out,,}" = "odd\\x1b.txt:1${tab}unique"

yes "$unique" | head -n 12345 >many.txt
for threads in 1 3; do
  minclue check --threads $threads many.txt >many.out 2>/dev/null
  expect cmp many.out <(seq -f "many.txt:%.0f${tab}unique" 12345)
done
run minclue check --progress many.txt
expect_err_has "boards done"

# ---- solve ----

for engine in auto sat; do
  run minclue solve --engine $engine <<<"$(lines "$unique" "$unsolvable" "$clash")"
  expect_status 1
  expect_out "$(lines "$grid" '!' '!!')"
  run minclue solve --engine $engine --all <<<"$two"
  expect_status 0
  expect test "$(sort <<<"$out")" = "$(lines "$other" "$grid")"
  run minclue solve --engine $engine --all <<<"$(lines "$unique" "$unsolvable" "$clash")"
  expect_status 1
  expect_out "$(lines '# -:1' "$grid" '# -:2' '!' '# -:3' '!!')"
  run minclue solve --engine $engine --all --limit 3 <<<"$empty"
  expect_status 3
  expect test "$(sort -u <<<"$out" | wc -l)" = 3
done
run minclue solve --json four.txt
expect_out_has '"verdict":"unique","solution":"'$grid'"}'
expect_out_has '"verdict":"multiple","solution":"'
expect_out_has '"verdict":"unsolvable"}'
run minclue solve --all --json four.txt
expect_out_has '"verdict":"unique","solutions":["'$grid'"],"complete":true}'
expect_out_has '"verdict":"multiple","solutions":["'
expect_out_has '"verdict":"contradictory","solutions":[],"complete":true}'
minclue solve --print grid <<<"$(lines "$unique" "$unique")" >grids.txt
run minclue convert grids.txt
expect_out "$(lines "$grid" "$grid")"
run minclue solve --print svg <<<"$unique"
expect_out_has '</svg>'
run minclue solve --engine sat --time-limit 0.000000001 <<<"$empty"
expect_status 3
expect_out ""

# ---- count ----

for engine in auto sat; do
  run minclue count --engine $engine four.txt
  expect_status 0
  expect_out "$(lines 1 2 0 0)"
  run minclue count --engine $engine --limit 2 four.txt
  expect_status 3
  expect_out "$(lines 1 2+ 0 0)"
done
run minclue count --json <<<"$two"
expect_out_has '"verdict":"multiple","count":2,"complete":true}'
run minclue count <<<"${empty:0:16}"
expect_out 288
# The second board is counted before the clock is first read.
run minclue count --time-limit 0.05 <<<"$(lines "$empty" "$two")"
expect_status 3
expect matches "$out" $'^[0-9]+\\+\n2$'

# ---- Pipes and signals. Each would hang, and fail by its timeout, if it were broken. ----

mkfifo boards answers
"$program" count <boards >answers 2>stopped &
exec 3>boards 4<answers
for _ in 1 2; do
  echo "$two" >&3
  read -r -t 20 answer <&4
  expect test "$answer" = 2
done
stop TERM $!
expect test $? = 3
exec 3>&- 4<&-
expect grep -q 'interrupted; boards done: 2' stopped

# The answer before a board that never ends is not held back.
lines "$two" "$empty" "$empty" >endless.txt
"$program" count --time-limit 30 --threads 1 endless.txt >answers 2>/dev/null &
exec 4<answers
read -r -t 20 answer <&4
expect test "$answer" = 2
stop TERM $!
expect test $? = 3
exec 4<&-

first_of_many() { yes "$unique" 2>/dev/null | timeout 20 "$program" check | head -n 1; }
run first_of_many
expect_out "-:1${tab}unique"
expect test -z "$err"

onto_full_disk() { yes "$unique" 2>/dev/null | timeout 20 "$program" solve >/dev/full; }
run onto_full_disk
expect_status 2
expect_err_has "cannot write"

run minclue check --only wrong-solution - <"$root/examples/corpus.csv"
expect_out $'-:4\tunique\twrong-solution'
