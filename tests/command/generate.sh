#!/usr/bin/env bash
# The flags, forms and endings of generate. unit/generate.c judges the puzzles themselves.
# shellcheck source=tests/command/support.bash
source "$(dirname "$0")/support.bash"

# expect_unique COUNT FLAG...: the last output reads back as so many unique puzzles.
expect_unique() {
  expect test "$(minclue check --summary "${@:2}" <<<"$out" 2>&1)" = "$1 boards: $1 unique"
}

# A fresh seed is told, and gives the same puzzles again.
run minclue generate --quiet --count 3
expect_status 0
expect_unique 3
expect matches "$err" '^seed [0-9]+$'
first=$out seed=${err#seed }
run minclue generate --count 200 --seed "$seed" --threads 3
expect_lines 200
expect test "${out:0:${#first}}" = "$first" -a -z "$err"
run minclue generate --count 3
expect test "$out" != "$first"
run minclue generate
expect_lines 1
run minclue generate --count 0
expect_status 0
expect_out ''

run minclue generate --seed 1 --count 2 --symmetry rot180 --clues 24 --grade basics --json
expect_unique 2
expect matches "$out" '^\{"puzzle":"[.1-9]{81}","solution":"[1-9]{81}","clues":2[0-4],"seed":1\}'

# Rules, and the forms that show them.
echo AAABBB AACBBB ACCCDD ECCDDD EEEFFD EEFFFF >regions.txt
for rules in "--box 3x2" "--variant x,antiking" "--regions regions.txt" "--box 3x4"; do
  read -ra flags <<<"$rules"
  for form in --json --print=fpuzzles; do
    run minclue generate --seed 2 --count 2 "${flags[@]}" "$form"
    expect test -z "$err"
    expect_unique 2
  done
done
run minclue generate --seed 2 --count 2 --regions - <regions.txt
expect test "$err" = "minclue: warning: a line cannot show these rules; --print fpuzzles, --print svg and --json do"
expect_unique 2 --regions regions.txt
run minclue generate --seed 2 --count 2 --print grid
expect_unique 2
run minclue generate --seed 2 --print svg
expect_out_has '<svg'

# A board gives its rules, but not its givens or its stated solution.
row='[{},{},{},{}]'
echo '{"size":4,"grid":[[{"value":1,"given":true},{},{},{}],'"$row,$row,$row"'],
  "killercage":[{"cells":["R1C1","R1C2"],"value":"3"}],
  "solution":[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]}' >cage.json
run minclue generate --seed 3 --count 20 --print fpuzzles cage.json
expect_unique 20
run minclue generate --seed 3 --count 20 --json - <cage.json
expect_out_has '"rules":["killercage (1,1) (2,1) 3"]'
expect_out_has '"solution":"21'
printf '%081d\n' 0 0 >two.txt
run minclue generate two.txt
expect_status 2
expect_err_has 'generate takes one board'

# A pattern sets the size.
pattern='#..#...#..#.#..#....#..#.#..#...#..#'
run minclue generate --seed 4 --pattern - <<<"$pattern"
expect_status 0
expect test "${out//[1-6]/#}" = "$pattern"

refused() {
  run minclue generate "${@:2}"
  expect_status 2
  expect_out ''
  expect_err_has "$1"
}
refused 'fewer than 17 clues' --clues 16
expect test "$(wc -l <<<"$err")" = 1
refused 'no grid obeys these rules' --box 2x2 --variant antiking
refused 'windoku needs a side of' --box 2x3 --variant windoku
refused 'but a box has 9' --box 3x3 --regions regions.txt
refused 'the pattern has 36 cells, but a 9x9 board has 81' --box 3x3 --pattern - <<<"$pattern"
refused 'no usual size' --pattern - <<<"${pattern:0:25}"
refused 'cannot both come from standard input' --pattern - - </dev/null
refused 'cannot open' --pattern missing.txt
refused "--grade takes singles, basics or trial-N" --grade hard
refused "--count takes a whole number" --count -1

run minclue generate --symmetry rot90 --clues 17 --time-limit 0.02
expect_status 3
expect matches "$err" $'^seed [0-9]+\nminclue: time limit reached after 0 of 1 puzzles$'
awaited='^[0-9]+ of 1000000000 puzzles'
for threads in 1 2; do
  run signal_when INT has_reported generate --progress --box 3x4 --count 1000000000 --threads $threads
  expect_status 3
  expect_err_has "interrupted after $(grep -cE '^[.1-9A-C]{144}$' <<<"$out") of"
done

minclue generate --seed 1 --count 1000000000 >/dev/full 2>error.txt
expect test $? = 2
expect grep -q 'cannot write standard output' error.txt

run minclue --generate man
expect_out_has 'Make new puzzles'
