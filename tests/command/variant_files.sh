#!/usr/bin/env bash
# What is stored with listed rules still opens: checkpoint 3, certificate 2 and CNF comments 2.
# shellcheck source=tests/command/support.bash
source "$(dirname "$0")/support.bash"

samples=$root/tests/data/listed
board=$samples/board.json

# A stored shard and a new one make up all 208 sets, so they number their cubes alike.
minclue --all --exhaustive --shard 2/2 --checkpoint shard-2 "$board"
run minclue merge "$samples/shard-1" shard-2
expect_status 0
expect_lines 208
expect test "$(sort <<<"$out")" = "$(minclue --all "$board" | sort)"
cp "$samples/shard-1" resumed
run minclue --all --exhaustive --shard 1/2 --checkpoint resumed "$board"
expect_status 0
sed 's/odd/even/' "$board" >other.json
run minclue --all --exhaustive --shard 1/2 --checkpoint resumed other.json
expect_status 2
expect_err_has 'another board'

run minclue verify "$samples/certificate"
expect_out_has minimum:
cp -r "$samples/certificate" weakened
sed -i '/"thermometer/d' weakened/evidence.json
run minclue verify weakened
expect_status 1

picosat "$samples/formula.cnf" >result
run minclue decode "$samples/formula.cnf" result
expect_status 0
run minclue check <<<"$(sed "s/\.\{16\}/$out/" "$board")"
expect_out_has unique

# `verify` rebuilds a certificate's formulas and compares them, so a rule's clauses must not change.
while IFS=$'\t' read -r checksum grid statements; do
  run minclue --certificate proof <<<"{\"puzzle\":\"$grid\",\"rules\":[\"$statements\"]}"
  expect test "$statements: $(grep -v '^c' proof/unique.cnf | cksum)" = "$statements: $checksum"
done <"$samples/formulas.tsv"
