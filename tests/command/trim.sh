#!/usr/bin/env bash
# trim: its forms of output, its flags, and what it says when it cannot finish.
# shellcheck source=tests/command/support.bash
source "$(dirname "$0")/support.bash"

grid=1234341221434321
clues() { tr -cd 1-9 <<<"$1" | wc -c; }

run minclue trim <<<$grid
expect_status 0
expect test "$(clues "$out")" = 4
expect test "$(minclue solve --all <<<"$out")" = $grid
trimmed=$out

run minclue trim --threads 1 --json <<<"$trimmed"
expect_out_has "\"verdict\":\"unique\",\"puzzle\":\"$trimmed\",\"clues\":4,\"lower_bound\":4,\"proven\":true,"
for form in grid fpuzzles; do
  run minclue trim --print $form <<<$grid
  expect test "$(clues "$(minclue convert <<<"$out")")" = 4
done
run minclue trim --print hints <<<$grid
expect_lines 4
run minclue trim --print grid <<<$grid$'\n'$grid
expect test "$(grep '^#' <<<"$out")" = $'# -:1\n# -:2'

run minclue trim --symmetry rot180 <<<$grid
expect test "$(tr 1-4 x <<<"$out")" = "$(tr 1-4 x <<<"$out" | rev)"
run minclue trim --symmetry rot180 <<<123434.22..3....
expect_status 1
expect_err_has 'the givens that fit the symmetry leave several solutions'

printf '%s\n' id,puzzle a,$grid b,1200300000000000 c,1100000000000000 >set.csv
run minclue trim set.csv
expect_status 1
expect_lines 1
expect_err_has 'set.csv:3: cannot be trimmed: it is not unique, but has several'
expect_err_has 'set.csv:4: cannot be trimmed: it is not unique, but has no solution'
run minclue trim --records set.csv
expect test "$(sed 2d <<<"$out")" = "$(sed 2d set.csv)"
expect test "$(clues "$(sed -n 2p <<<"$out")")" = 4

# A 17-clue puzzle, with the first rows of its solution.
puzzle=$(minclue catalog list | grep -m 1 -v '^#')
solution=$(minclue solve <<<"$puzzle")
run minclue trim --json <<<"${solution:0:18}${puzzle:18}"
expect_status 0
expect_out_has '"clues":17,"lower_bound":17,"proven":true,'

# The rules of a link stay with it.
minclue --threads 1 --print fpuzzles "$root/examples/variant.txt" >link.txt
run minclue trim --print fpuzzles link.txt
expect_status 0
expect test "$(minclue solve --all <<<"$out")" = "$(minclue solve link.txt)"

# Nothing proves a minimum for a whole 16x16 grid, and --quick asks for none.
printf '1%0255d\n' 0 | tr 0 . | minclue solve >16x16.txt
interrupt_at '[0-9]+ to' trim --json 16x16.txt
expect_status 3
expect_out_has '"proven":false'
expect_err_has 'more might go (not proven minimal: lower bound'
run minclue trim --quick --json <<<"$solution"
expect_status 0
expect test -z "$err"
expect_out_has '"lower_bound":17,"proven":false,'
run minclue trim --quick <<<"$solution"
expect contains "$(minclue check --minimal <<<"$out" 2>&1)" $'unique\tminimal'
