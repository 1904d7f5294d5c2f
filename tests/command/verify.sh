#!/usr/bin/env bash
# `verify` on a stored certificate and on damaged copies, and what `hints --certificate` writes.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

sample=$root/tests/data/certificate-v1
run minclue verify "$sample"
expect_status 0
expect_out_has "minimum:"

fresh() { rm -rf copy && cp -r "$sample" copy; }

# damaged FILE SED_SCRIPT STATUS CAUSE
damaged() {
  fresh
  sed -i -E "$2" "copy/$1"
  run minclue verify copy
  expect_status "$3"
  expect_err_has "$4"
}

damaged evidence.json '0,/^\["/ s/^\[("[0-9]+"),"[0-9]+"/[\1,\1/' 1 "pair 1 is not two different"
damaged evidence.json '/^\[".*,$/d' 1 "minimal.cnf: this is not the formula"
damaged evidence.json 's/"hints":\[[^}]*\},/"hints":[/' 1 "unique.cnf: this is not the formula"
damaged evidence.json 's/"digit":[0-9]/"digit":1/g' 1 "does not solve the board with its hints"
damaged evidence.json 's/"pairs"/"others"/' 1 "the evidence has no pairs"
damaged minimal.cnf '$ a -1 0' 1 "more clauses than the header's"
damaged unique.cnf '$ s/.*/-1 0/' 1 "unique.cnf: this is not the formula"
damaged evidence.json 's/"version":1/"version":3/' 2 "evidence.json:1:12: this release reads only"
damaged evidence.json 's/"x":[0-9]/"x":5/' 2 "hint 1 needs"
damaged evidence.json 's/"solution"/"board"/' 2 "given twice"
damaged evidence.json 's/"rows":2/"rows":3/' 2 "does not suit"
damaged evidence.json '$ d' 2 "cut off"
damaged evidence.json '$ a {}' 2 "evidence.json:100:1: there is more text after the end"
damaged evidence.json 's/"version":1,/"version":1,x/' 2 "evidence.json:1:14: damaged JSON"
damaged evidence.json 's/"version":1/"version":"1"/' 2 "1:12: expected a small whole number"
damaged evidence.json 's/"rows":2/"rows":2.5/' 2 "2:15: expected a small whole number"
damaged evidence.json 's/"rows":2/"rows":2,"rows":2/' 2 "given twice"
damaged evidence.json 's/"classic"/"x\\u0000"/' 2 "the variant must be"
damaged evidence.json 's/"board":"./"board":"/' 2 "1:22: this grid has the wrong number of cells"
damaged evidence.json 's/"board":"./"board":"5/' 2 "neither '.' nor one of its digits"
damaged evidence.json 's/^\["[0-9]+",/[/' 2 "6:1: a pair must have two grids"
damaged evidence.json 's/^\["[0-9]+",/[[],/' 2 "6:2: expected a string"
damaged evidence.json 's/"hints":/"hints":7,"was":/' 2 "3:9: expected '['"
damaged evidence.json 's/"solution"/"other"/' 2 'the field "solution" is missing'
run minclue verify nowhere
expect_status 2
expect_err_has "cannot open evidence.json"

fresh
sed -i 's/$/\r/' copy/*
sed -i 's/"version":1/"note":{"by":["a \\" b",null]}, "version" : 1/' copy/evidence.json
run minclue verify --json copy
expect_out '{"source":"copy","result":"minimum"}'

# rewritten FILTER...: the evidence as another tool would save it.
rewritten() {
  fresh
  "$@" <"$sample/evidence.json" >copy/evidence.json
  run minclue verify copy
  expect_out_has "minimum:"
}
one_long_line() {
  tr -d '\n' | sed 's/}$/,"notes":[/'
  seq -s, 300000 | sed 's/$/]}/'
}
rewritten iconv -t UTF-16
rewritten iconv -t UTF-32BE
rewritten one_long_line
rewritten sed 's/"classic"/"cl\\u0061ssic"/'
rewritten sed -z -E 's/^\{(.*),\n("pairs".*)\}\n$/{\2,\1}/'
expect grep -q '^{"pairs"' copy/evidence.json

echo 12343412........ >board
listing() { find "$1" -mindepth 1 -printf '%P\n' | LC_ALL=C sort | xargs; }

run minclue --certificate new/ board
expect test "$(listing new)" = "evidence.json minimal.cnf unique.cnf"
run minclue verify new
expect_status 0

# A weaker certificate replaces all of an earlier one, and nothing else.
echo mine >new/notes.txt
run minclue --certificate new --forbid 1,3 board
expect test "$(listing new)" = "evidence.json notes.txt unique.cnf"
run minclue verify new
expect_status 3
expect_out_has "unique:"

mkdir taken
minclue cnf --encoding minimal board | tee before >taken/minimal.cnf
run minclue --certificate taken board
expect_status 2
expect_err_has "taken/minimal.cnf is not part of a certificate"
expect test "$(listing taken)" = minimal.cnf
expect cmp before taken/minimal.cnf

# A write that fails leaves no new directory, and an earlier certificate as it was.
cramped() (trap '' XFSZ && ulimit -f 2 && minclue "$@")
fresh
run cramped --certificate copy board
expect_status 2
expect_err_has "File too large"
expect diff -r copy "$sample"
mkdir empty
run cramped --certificate empty/new board
expect_status 2
expect_err_has "File too large"
expect test -z "$(listing empty)"
