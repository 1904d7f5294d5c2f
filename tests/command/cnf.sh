#!/usr/bin/env bash
# `cnf` and `decode`, as far as they go without an external solver.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

board=12343412........
grid=1234341221434321
model="1 6 11 16 19 24 25 30 34 37 44 47 52 55 58 61"
for variable in {1..64}; do
  [[ " $model " == *" $variable "* ]] || model+=" -$variable"
done

# Comments, then a header with exact counts, then one clause a line.
well_formed() {
  awk '/^c/ { bad += seen; next }
       /^p cnf/ { seen++; variables = $3; promised = $4; next }
       { clauses++; bad += !seen || $NF != 0
         for (i = 1; i < NF; i++) { v = $i < 0 ? -$i : $i; bad += !v; if (v > most) most = v } }
       END { exit bad || seen != 1 || clauses != promised || most != variables }' <<<"$out"
}

for flags in "" "--encoding minimal" "--variant x" "--box 1x4" --unique; do
  # shellcheck disable=SC2086
  run minclue cnf $flags <<<$board
  expect_status 0
  expect well_formed
done
run minclue cnf "$root/examples/challenge.txt"
expect well_formed
expect_out_has $'\n5 0\n10 0\n24 0\n'
run minclue cnf <<<11..............
expect_status 0
expect well_formed
run minclue cnf --unique <<<11..............
expect_status 0
expect_err_has "no solution to block"

echo $grid >grid
echo $board >board
minclue cnf board >plain.cnf
minclue cnf --block grid board >blocked.cnf
expect test "$(tail -1 blocked.cnf)" = "-1 -6 -11 -16 -19 -24 -25 -30 -34 -37 -44 -47 -52 -55 -58 -61 0"
run minclue cnf --block grid --unique board
expect_out_has "c blocked 2"
expect test "$(tail -2 <<<"$out" | uniq | wc -l)" = 2

run minclue cnf --block board board
expect_status 2
expect_out ""
expect_err_has "board:1: --block needs complete 4x4 grids"
run minclue cnf --qbf 1 --unique board
expect_status 2
expect_err_has "--qbf does not go with --unique"
run minclue cnf <<<"$board"$'\n'"$board"
expect_status 2
expect_err_has "cnf takes one board"
run bash -c '"$0" cnf board >/dev/full' "$program"
expect_status 2
expect_err_has "No space left on device"

run minclue decode plain.cnf <<<$'s SATISFIABLE\n'"v $model 0"
expect_status 0
expect_out $grid
run minclue decode --json plain.cnf <<<$'SAT\n'"$model 0"
expect_out '{"source":"-","result":"satisfiable","blocked":0,"solution":"'$grid'"}'
run minclue decode blocked.cnf <<<$'SAT\n'"$model 0"
expect_status 2
expect_out ""
expect_err_has "violates clause"
run minclue decode plain.cnf <<<UNSAT
expect_status 1
expect_out '!'
expect test -z "$err"
run minclue decode blocked.cnf <<<"s UNSATISFIABLE"
expect_out '!'
expect_err_has "no other solution"
run minclue decode plain.cnf <<<INDET
expect_status 3
expect_out ""

sed 's/^c board 1/c board 2/' plain.cnf >edited.cnf
run minclue decode edited.cnf <<<$'SAT\n'"$model 0"
expect_err_has "does not solve the board"
sed 's/^c variant classic/c variant killer/' plain.cnf >edited.cnf
run minclue decode edited.cnf <<<$'SAT\n'"$model 0"
expect_status 2
expect_err_has "variant 'killer' is not one that this release knows"
grep -v '^c' plain.cnf >bare.cnf
run minclue decode bare.cnf <<<UNSAT
expect_status 2
expect_err_has "bare.cnf: the formula lacks the comments"

run minclue decode "$root/tests/data/formula-v1.cnf" <<<$'SAT\n'"$model 0"
expect_out $grid

: >none.txt
echo $grid >first.txt
echo 1234341223414123 >second.txt
run minclue cnf --format line --block none.txt --block first.txt --block second.txt <<<$board
expect_out_has 'c blocked 2'
MINCLUE_CATALOG=first.txt run minclue cnf <<<$board
expect_out_has 'c blocked 0'
