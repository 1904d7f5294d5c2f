#!/usr/bin/env bash
# File names and echoed input stay text, in JSON and on the terminal.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

# No control characters, and well-formed UTF-8.
is_plain() {
  ! LC_ALL=C grep -q $'[\x01-\x08\x0b-\x1f\x7f]\|\xc2[\x80-\x9f]' <<<"$1" &&
    iconv -f UTF-8 -t UTF-16 <<<"$1" >/dev/null
}

name=$'a"b\\c\n\t\e[2J\xc2\x9b\xe2\x80\xae\xff\xed\xa0\x80\xc0\xaf\xc3\xa9%n\xe2\x82'
visible='a"b\c\x0a\x09\x1b[2J\xc2\x9b\xe2\x80\xae\xff\xed\xa0\x80\xc0\xafé%n\xe2\x82'
json='"a\"b\\c\u000a\u0009\u001b[2J\u009b\u202e\ufffd\ufffd\ufffd\ufffd\ufffd\ufffdé%n\ufffd\ufffd"'
printf '%s\n' 1234341221434... $'1234341221434.\e.' 1234341221434... >"$name"

for command in hints check solve count explain convert; do
  run minclue "$command" "$name"
  expect_status 2
  expect_err_has "$visible:2"
  expect is_plain "$out$err"

  run minclue "$command" --json "$name"
  expect is_plain "$out$err"
  expect test "$(grep -cF "{\"source\":$json,\"line\":" <<<"$out")" = 3
  expect_out_has '"line":2,"board":null,"verdict":"error","error":"'
done

run minclue check "$name"
expect_out_has "$visible:1"$'\t'unique
run minclue hints "$name"
expect_out_has "# $visible:3"

for command in cnf mini bingo decode verify merge "catalog verify" --threads --format --alphabet; do
  # shellcheck disable=SC2086 # one of these is two words
  run minclue $command "$name" <<<1234341221434...
  expect_status 2
  expect is_plain "$out$err"
  if [[ $command == --alphabet ]]; then
    expect_err_has alphabet
  else
    expect_err_has 'a"b\c\x0a\x09\x1b[2J'
  fi
done
run minclue "--$name"
expect_err_has "unknown option '--$visible'"

# Characters that XML forbids, as a board's symbols, in every kind of picture.
for symbol in $'\xef\xbf\xbe' $'\xef\xbf\xbf' $'\xf0\x9f\xbf\xbe' $'\xef\xb7\x90'; do
  for command in "convert --to" "hints --print" "solve --print" "explain --print"; do
    # shellcheck disable=SC2086 # a command and its flag
    run minclue $command svg --alphabet "<&${symbol}d" <<<"<.$symbol............."
    expect_out_has '>�</text>'
    expect test "${out//$symbol/}" = "$out"
  done
done
