#!/usr/bin/env bash
# Parsing the command line, and the help, manual page and completion that describe it.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

board=12..3...........
echo "$board" >board.txt

refused() {
  run minclue "${@:2}" </dev/null
  expect_status 2
  expect_out ""
  expect_err_has "$1"
}

refused "unknown option '--frobnicate'" --frobnicate
refused "unknown option '-x'" -x
refused "did you mean --threads?" --thraeds=2
refused "did you mean --time-limit?" --time 2
refused "did you mean --json?" -json
refused "did you mean check?" chekc board.txt
refused "check does not take --all; it is for hints, solve" check --all
refused "hints does not take --to; it is for convert" --to=line
refused "--json takes no value" --json=1
refused "--threads needs a value" --threads
refused "--checkpoint needs a value" --checkpoint --json
refused "--solution needs a value" --solution=
refused "--engine takes auto|sat, not 'both'" --engine both
refused "--print takes line|grid|svg|fpuzzles, not 'hints'" solve --print hints
refused "--only takes" check --only unique,
refused "--qbf takes" cnf --qbf 626
refused "--shard needs --checkpoint" --shard 1/2
refused "choose one of" mini --columns --different
refused "too few operands; usage: minclue verify DIR" verify
refused "too many operands" bingo a b
refused "catalog takes mine|verify|list|install|uninstall, not 'dig'" catalog dig
refused "missing.txt: cannot open: No such file" convert missing.txt
refused ".: cannot open: Is a directory" convert .
MINCLUE_SIMD=sse refused "MINCLUE_SIMD takes" convert
for value in -1 1025 2x " 2" 1.5 18446744073709551617; do
  refused "--threads takes a whole number up to 1024, not '$value'" --threads "$value"
done
for value in -1 nan inf 1e999 0x10 1s . 1,5; do refused "--time-limit takes" --time-limit "$value"; done
for value in 3 3x 0x9 6x6 1x1 3x3x3; do refused "--box takes" --box "$value"; done
for value in 3 0,1 1,26 1,2,3 4294967297,1; do refused "--forbid takes" --forbid "$value"; done
for value in 0/2 3/2 1/0 1; do refused "--shard takes" --checkpoint c --shard "$value"; done

converts() {
  run minclue "$@" <board.txt
  expect_status 0
  expect_out "$board"
}

cp board.txt ./--json
cp board.txt check
converts convert
converts convert -
converts convert --to=line board.txt
converts convert board.txt --to line
converts --to line convert board.txt
converts convert --to grid --to line
converts convert -- --json
converts convert check
converts convert -q --progress --threads 1 --time-limit .5 --engine sat --memory 8 --box 2X2

# A file that cannot be read does not stop the others.
run minclue convert missing.txt board.txt
expect_status 2
expect_out "$board"

run minclue --version
expect_out "minclue $(sed -n 's/.*MINCLUE_VERSION "\(.*\)"/\1/p' "$root/src/include/minclue.h")"

minclue --generate man | sed 's/\\-/-/g' >manual
# shellcheck source=/dev/null
source <(minclue --generate bash)

# offers WORD...: what completion offers for the last word.
offers() {
  COMP_WORDS=(minclue "$@")
  COMP_CWORD=$#
  _minclue
  echo "${COMPREPLY[*]}"
}

expect test "$(offers con)" = convert
expect test "$(offers convert bo)" = board.txt
expect test "$(offers --symmetry rot)" = "rot180 rot90"
expect test "$(offers check --engine = "")" = "auto sat both"
expect test "$(offers catalog m)" = mine
expect test "$(offers --threads "")" = ""

# Each flag in a command's help is also completed, and in the manual page.
run minclue --help
expect_status 0
mapfile -t commands < <(sed -n '/^Commands:/,/^$/s/^  \([a-z]\+\) .*/\1/p' <<<"$out")
expect test "${#commands[@]}" -ge 13
for command in "${commands[@]}"; do
  run minclue "$command" --help
  expect_status 0
  expect_out_has "Usage: minclue $command "
  expect test "$(wc -L <<<"$out")" -le 80
  expect grep -q "^\.SS \"minclue $command " manual
  completed=" $(offers "$command" --) "
  mapfile -t flags < <(sed -n 's/^  \(-., \)\?\(--[a-z-]*\).*/\2/p' <<<"$out")
  expect contains " ${flags[*]} " " --help "
  for flag in "${flags[@]}"; do
    expect contains "$completed" " $flag "
    expect grep -qF -- "\\fB$flag" manual
  done
done
run minclue help bingo
expect_out_has "--pattern line|corners|x|blackout"
