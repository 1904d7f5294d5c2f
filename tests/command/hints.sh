#!/usr/bin/env bash
# `hints`: its output, exit statuses and flags.
# shellcheck source=tests/command/support.bash
source "$(dirname "$0")/support.bash"

challenge=$root/examples/challenge.txt
draft=$root/examples/draft.txt
line=$(minclue convert --to line "$challenge")
solved=${line/98.4.2/983472} && solved=${solved/12.5.6/127536}
empty=$(printf '%081d' 0)

sed 's/^/    /; s/$/\r/' "$challenge" >indented.txt
for arguments in "$challenge" "hints indented.txt" "--engine sat $challenge" "--exhaustive $challenge"; do
  read -ra words <<<"$arguments"
  run minclue "${words[@]}"
  expect_status 0
  expect matches "$out" '^\([35],[46]\):[37]$'
done

minclue <<<"$solved" >nothing
expect test $? = 0 -a ! -s nothing
run minclue --json <<<"$solved"
expect_status 0
expect_out_has '"verdict":"unique","hints":[],"lower_bound":0,"proven":true,"basis":"search"'
run minclue <<<"12345678.........9${empty:18}"
expect_status 1
expect_out '!'
run minclue <<<"11${empty:2}"
expect_status 1
expect_out '!!'
run minclue --json <<<"11${empty:2}"
expect matches "$out" '"verdict":"contradictory","seconds":[0-9.]+}$'

# Only a person is told what the signs mean, and only once.
printf '%s\n' "11${empty:2}" "12345678.........9${empty:18}" "22${empty:2}" >signs.txt
on_terminal() { script --quiet --return --command "$(printf '%q ' "$program" "$@") >answers" /dev/null; }
run minclue signs.txt
expect test -z "$err"
plain=$out
run on_terminal signs.txt </dev/null
expect_status 1
expect_out_has "signs.txt:1: !! means that the board repeats a digit; 'minclue explain' shows where"
expect_out_has "signs.txt:2: ! means that the board has no solution; 'minclue explain' shows why"
expect_lines 2
expect test "$(<answers)" = "$plain"
run on_terminal --quiet signs.txt </dev/null
expect_out ''

run minclue < <(sed '5s/$/1/' "$challenge")
expect_status 2
expect_out ''
expect_err_has '-:5:'

# Several boards: a heading for each, and the worst status.
run minclue < <(printf '%s\n' "$solved" "11${empty:2}")
expect_status 1
expect_out $'# -:1\n# -:2\n!!'

# Sparse boards rest on the theorem, which never applies to other rules or to --exhaustive.
run minclue --json <<<"5${empty:1}"
expect_status 0
expect_out_has '"lower_bound":16,"proven":true,"basis":"no-16-clue-theorem"'
for flag in --exhaustive --variant=x; do
  interrupt_at '' --json "$flag" <<<"$empty"
  expect_status 3
  expect_out_has '"proven":false,"basis":"search"'
  expect_err_has 'not proven minimal: lower bound '
done
run minclue <<<"................"
expect_status 0
expect_lines 4

# A full box fits in no 17-clue puzzle, but only the whole public list may raise its bound.
box="123......456......789......${empty:27}"
minclue catalog list | head -n 50 >short-list.txt
for flags in "" "--catalog short-list.txt"; do
  read -ra words <<<"$flags"
  interrupt_at '' --json "${words[@]}" <<<"$box"
  expect_status 3
  expect_out_has '"lower_bound":8,"proven":false,"basis":"no-16-clue-theorem"'
  expect_err_has '-:1: this answer works: '
  expect_err_has '49,158'
  expect matches "$err" $'\n  curl -L https://[^ ]+ \\| minclue catalog install -$'
done
run env MINCLUE_CATALOG=short-list.txt "$program" --variant x --box 2x2 <<<"................"
expect_status 0
expect_lines 3

# One thread repeats itself, and every engine and width agrees on the size.
run minclue --threads 1 "$draft"
first=$out
expect_lines 3
run minclue --threads 1 "$draft"
expect_out "$first"
run env MINCLUE_SIMD=portable "$program" --exhaustive --memory 1 "$draft"
expect_status 0
expect_lines 3

run minclue --all "$challenge"
expect_status 0
expect_out "$(printf '(%s):3\n(%s):7\n' 3,4 3,4 5,4 5,4 3,6 3,6 5,6 5,6)"
run minclue --all --limit 3 --json "$challenge"
expect_status 3
expect matches "$out" '"proven":true.*"hint_sets":\[(\[[^]]*\],?){3}\],"complete":false'
run minclue --all --limit 2 <<<"$empty"
expect_status 3
expect_lines 2

run minclue --all --forbid 3,4 --forbid 5,4 --forbid 3,6 --solution <(echo "$solved") "$challenge"
expect_out '(5,6):3'
run minclue --json --forbid 3,4 --forbid 5,4 --forbid 3,6 --forbid 5,6 "$challenge"
expect_status 1
expect_out_has '"impossible":true'
run minclue --forbid={1..9},{1,2} <<<"$empty"
expect_status 1
expect_out ''
run minclue --forbid 5,5 <<<"................"
expect_status 2
expect_err_has '(5,5) is outside'
run minclue --solution <(echo "${solved/516/156}") "$challenge"
expect_status 2
expect_err_has 'at (1,1), where 5 is given'
run minclue --solution <(echo "${solved/983472/987432}") "$challenge"
expect_status 2
expect_err_has 'at both (3,4) and (3,6)'
run minclue --solution <(echo "$solved") "$challenge" "$draft"
expect_status 2
expect_err_has '--solution takes one board'

# Under a quarter turn each of the four blanks is the mate of a given; under a mirror, two are.
run minclue --symmetry rot90 "$challenge"
expect_lines 4
run minclue --symmetry mirror --print line "$challenge"
expect matches "$out" '98[37]4\.215646518923712[37]5\.6'
run minclue --print grid <<<"$solved"
expect_lines 11
expect_out "$(minclue convert --to grid <<<"$solved")"
run minclue --print svg "$challenge"
expect_out_has '</svg>'

interrupt_at '' --threads 2 --exhaustive <<<"123456789${empty:9}"
expect matches "$err" 'bounds [0-9]+ to [0-9]+; ruling out size [0-9]+: [0-9.]+% done'

# What solve prints is a solution, whatever the flags say about the board.
printf 'ABCD\nCDAB\n....\n....\n' >letters.txt
minclue solve --alphabet ABCD letters.txt >letters.solution
run minclue --alphabet ABCD --format grid --solution letters.solution letters.txt
expect_status 0
expect_lines 2

run minclue --certificate no/such/folder --time-limit 0 <<<"123456789${empty:9}"
expect_status 2
expect_err_has 'no/such/folder'
