#!/usr/bin/env bash
# Our formulas in the hands of PicoSAT, MiniSat, CaDiCaL, CryptoMiniSat, z3 and DepQBF.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

unique=$(minclue hints --print line "$root/examples/challenge.txt" | sed -E 's/^.{9}/........./')
multiple=$(minclue convert --to line "$root/examples/challenge.txt")
empty() { printf '.%.0s' $(seq "$1"); }
unsolvable=12345678.........9$(empty 63)
contradictory=11${unsolvable:2}

# solve SOLVER FORMULA: leaves the solver's own output in `result`.
solve() {
  rm -f result
  case $1 in
  minisat) minisat "$2" result >/dev/null 2>&1 ;;
  z3) z3 -dimacs "$2" >result ;;
  *) "$1" "$2" >result ;;
  esac
}

# round_trip SOLVER BOARD FLAGS...
round_trip() {
  minclue cnf "${@:3}" <<<"$2" >formula.cnf
  solve "$1" formula.cnf
  run minclue decode formula.cnf result
}

# solves BOARD FLAGS...: the output is a complete grid that keeps the givens and obeys the rules.
solves() {
  [[ $out =~ ^$1$ && $out != *.* ]] && minclue check "${@:2}" <<<"$out" >/dev/null 2>&1
}

minclue --certificate certificate <<<"$(empty 16)" --exhaustive >/dev/null
for solver in picosat minisat cadical cryptominisat5 z3; do
  for encoding in extended minimal; do
    round_trip $solver "$multiple" --encoding $encoding
    expect solves "$multiple"
    echo "$out" >first
    round_trip $solver "$multiple" --encoding $encoding --block first
    expect solves "$multiple"
    expect test "$out" != "$(<first)"

    round_trip $solver "$unique" --encoding $encoding
    expect solves "$unique"
    echo "$out" >first
    round_trip $solver "$unique" --encoding $encoding --block first
    expect_out '!'
    expect_err_has "no other solution"

    for board in "$unsolvable" "$contradictory"; do
      round_trip $solver "$board" --encoding $encoding
      expect_status 1
      expect_out '!'
    done
  done
  round_trip $solver "$unique" --unique
  expect_out '!'
  round_trip $solver "$(empty 36)" --box 3x2 --variant x
  expect solves "$(empty 36)" --box 3x2 --variant x

  head -c 100 <(grep -v '^c' result) >short
  run minclue decode formula.cnf short
  expect_status 2
  expect_err_has "cut off"

  for claim in unique minimal; do
    solve $solver certificate/$claim.cnf
    expect grep -qiE '^(s )?unsat' result
  done
done

# Giving up, and failing.
cp certificate/minimal.cnf formula.cnf
for command in "picosat -l 1" "cadical -c 1" "cryptominisat5 --maxconfl 1" \
  "z3 -dimacs sat.max_conflicts=1"; do
  $command formula.cnf >result
  run minclue decode formula.cnf result
  expect_status 3
done
for solver in picosat minisat cadical cryptominisat5 z3; do
  $solver absent.cnf >result 2>&1
  run minclue decode formula.cnf result
  expect_status 2
  expect_err_has "not a solver's result"
done

for encoding in extended minimal; do
  run picosat --all -n <(minclue cnf --encoding $encoding <<<"$(empty 16)")
  expect_out_has "s SOLUTIONS 288"
done

# qbf_status K BOARD FLAGS...: 10 is true and 20 is false.
qbf_status() {
  minclue cnf --qbf "$1" "${@:3}" <<<"$2" >formula.qdimacs
  depqbf formula.qdimacs >/dev/null
  echo $?
}

# agrees BOARD FLAGS...
agrees() {
  local minimum
  minimum=$(minclue hints "${@:2}" <<<"$1" | wc -l)
  expect test "$(qbf_status "$minimum" "$@")" = 10
  ((minimum == 0)) || expect test "$(qbf_status $((minimum - 1)) "$@")" = 20
}

for board in "$multiple" "$unique" 1234341221434321 12343412........ 12........3..... 1234............; do
  agrees "$board"
done
agrees 12.............. --variant x
expect test "$(qbf_status 1 "$multiple" --encoding minimal)" = 10
expect test "$(qbf_status 0 "$multiple" --encoding minimal)" = 20
expect test "$(qbf_status 81 "$unsolvable")" = 20
expect test "$(qbf_status 81 "$contradictory")" = 20

# Under every kind of rule, either encoding has one model for each solution.
while IFS=$'\t' read -r _ grid statements; do
  board="{\"puzzle\":\"$(empty 20)${grid:20}\",\"rules\":[\"$statements\"]}"
  for encoding in extended minimal; do
    run picosat --all -n <(minclue cnf --encoding $encoding <<<"$board")
    expect test "${out##* }" = "$(minclue count <<<"$board")"
  done
  round_trip cadical "$board"
  expect_status 0
done <"$root/tests/data/listed/formulas.tsv"
agrees "$(<"$root/tests/data/listed/board.json")"
