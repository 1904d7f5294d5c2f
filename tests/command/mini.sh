#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

good='[[2,1,4,3],[4,3,2,1],[1,2,3,4],[3,4,1,2]]'
bad='[[2,1,4,3],[4,3,2,1],[1,2,3,3],[3,4,1,2]]'
huge=18446744073709551617 # 1, if it were cut to 64 bits

# answers INPUT STATUS OUTPUT [FLAG...]
answers() {
  run minclue mini "${@:4}" <<<"$1"
  expect_status "$2"
  expect_out "$3"
}

answers "$good" 0 true
answers "sudoku($good)." 0 true
expect test -z "$err"
answers "sudoku($bad)." 1 false
expect_err_has '-:1: row 3 has 3 more than once'
answers "$(tr 1234 5678 <<<"$good")" 1 false
answers "${good/1/$huge}" 1 false
expect_err_has 'row 1 has a number of over 18 digits in column 2'

answers "$good" 0 '[[2,4,1,3],[1,3,2,4],[4,2,3,1],[3,1,4,2]]' --columns
answers "${good/1/-$huge}" 0 "[[2,4,1,3],[-$huge,3,2,4],[4,2,3,1],[3,1,4,2]]" --columns
answers "$good" 0 "$good" --quadrants
answers '[[1,2,3,4],[4,3,2,1],[2,1,4,3],[3,4,1,2]]' 0 '[[1,2,4,3],[3,4,2,1],[2,1,3,4],[4,3,1,2]]' \
  --quadrants
answers '[1,3,6,4,8,0]' 0 true --different
answers '[1,3,6,4,1,8,0]' 1 false --different
answers '[[1,3,6,4,8,0],[1,3,6,4,1,8,0]]' 1 false --different
expect_err_has 'list 2 repeats a number'
answers "[1,$huge,${huge}0]" 0 true --different
answers "[$huge,0$huge]" 1 false --different

answers "${good/4,3,2,1/4,3,2}"$'\n'"$good" 2 true
expect_err_has '-:1:12: row 2 has 3 numbers, expected 4'
answers '[[1,2,3,4]]' 2 '' --columns
expect_err_has '-:1:1: grid has 1 row, expected 4'
answers '[1,2,3,4]' 2 ''
expect_err_has 'expected a list of 4 rows'
answers '% nothing' 2 ''
expect_err_has 'no list in the input'

answers "$good" 0 '{"source":"-","line":1,"valid":true}' --json
answers "$bad" 1 '{"source":"-","line":1,"valid":false,"reason":"row 3 has 3 more than once"}' --json
answers "$good" 0 '{"source":"-","line":1,"quadrants":'"$good}" --json --quadrants
answers '[]' 0 '{"source":"-","line":1,"different":true}' --json --different
answers '[[]]' 2 '{"source":"-","line":1,"error":"grid has 1 row, expected 4"}' --json

run minclue mini "$root/examples/mini.txt" missing.txt "$root/examples/mini.txt"
expect_status 2
expect_out $'true\nfalse\ntrue\nfalse'
expect_err_has 'missing.txt'

run minclue mini --different <<<'[1,x] [1,1], [[1],y], [2]'
expect_status 2
expect_out $'false\ntrue'
