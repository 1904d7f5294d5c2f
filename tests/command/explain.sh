#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

for engine in auto sat; do
  run minclue explain --json --engine "$engine" "$root/examples/challenge.txt"
  expect_status 1
  expect_out_has '"verdict":"multiple","open":[{"x":3,"y":4,"digits":[3,7]},{"x":5,"y":4,"digits":[3,7]},{"x":3,"y":6,"digits":[3,7]},{"x":5,"y":6,"digits":[3,7]}],"complete":true}'
done
run minclue explain "$root/examples/challenge.txt"
expect_out_has '4 cells are undecided'
expect_out_has '  (5,6): 3 7'
expect_out_has ' 4 | 9  8  ? | 4  ?  2 | 1  5  6 |'

run minclue explain --json <<<'1..1.1..........'
expect_status 1
expect_out_has '"conflicts":[[{"x":1,"y":1,"digit":1},{"x":4,"y":1,"digit":1}],[{"x":1,"y":1,"digit":1},{"x":2,"y":2,"digit":1}]]'
run minclue explain <<<'1..1.1......1...'
expect_out_has '(1,1):1 and (4,1):1 share row 1'
expect_out_has '(1,1):1 and (2,2):1 share a box'
expect_out_has '(1,1):1 and (1,4):1 share column 1'
run minclue explain --variant x <<<'1..............1'
expect_out_has '(1,1):1 and (4,4):1 share a diagonal'
expect_out_has ' 1 |[1] . | .  . |'

run minclue explain --json <<<'12....3........4'
expect_status 1
expect_out_has '"verdict":"unsolvable","core":[{"x":1,"y":1,"digit":1},{"x":2,"y":1,"digit":2},{"x":3,"y":2,"digit":3}],"remove":[{'
expect_out_has '}],"remove_lower_bound":1,"complete":true}'
run minclue explain --print svg <<<'12....3........4'
expect_status 1
expect test "$(grep -c 'class="fault"' <<<"$out")" = 2
expect test "$(grep -c 'class="remove"' <<<"$out")" = 1

run minclue explain <<<'1234341221434321'
expect_status 0
expect_out_has 'Any one of these 16 givens could go'
expect_out_has ' 1 |(1)(2)|(3)(4)|'

run minclue explain <<<$'1234341221434321\n11..............'
expect_status 1
expect_out_has $'# -:2\ncontradictory'

# The clock is read before each given is tried, and by then this limit has passed.
run minclue explain --json --time-limit 0.000000001 <<<'1234341221434321'
expect_status 3
expect_out_has '"complete":false'
expect_err_has 'the explanation is incomplete'
