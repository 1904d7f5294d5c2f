#!/usr/bin/env bash
# The commands that read no boards take wide and packed text too, from files and from pipes.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

# alike FILE TEXT ARGUMENT...: in each form the file, as `input` or as `-`, gives that text.
alike() {
  local form
  for form in "iconv -t UTF-16" "iconv -t UTF-32" "iconv -t UTF-32BE" gzip wide_gzip; do
    $form <"$1" >input
    run minclue "${@:3}" input
    expect_out_has "$2"
    run minclue "${@:3}" - < <(cat input)
    expect_out_has "$2"
  done
  gzip <"$1" | head -c -9 >input
  run minclue "${@:3}" input
  expect_status 2
  expect_err_has "the gzip data is cut off"
}
wide_gzip() { iconv -t UTF-32LE | gzip; }

alike "$root/examples/mini.txt" $'true\nfalse' mini
alike "$root/examples/bingo.txt" '"winning_call":5' bingo --json

grid=1234341221434321
minclue cnf <<<"${grid%?}." >formula.cnf
{
  echo SAT
  for cell in {0..15}; do
    for digit in 1 2 3 4; do echo $(((cell * 4 + digit) * (digit == ${grid:cell:1} ? 1 : -1))); done
  done
  echo 0
} >result
alike result $grid decode formula.cnf
gzip formula.cnf
run minclue decode formula.cnf.gz result
expect_out $grid
