#!/usr/bin/env bash
# Endless or outsized input is refused briefly, within a 1 GiB address space.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

# The timeout only guards against a hang. Sanitizers cannot run under the cap.
capped() { (ulimit -v 1048576 && timeout 20 "$program" "$@"); }

# refused CAUSE ARGUMENT...
refused() {
  run capped "${@:2}"
  expect_status 2
  expect_err_has "$1"
  expect test "${#err}" -lt 500
}

challenge=$root/examples/challenge.txt
repeat() { yes "$1" | tr -d '\n'; } 2>/dev/null

for command in hints check solve count explain convert cnf mini "catalog verify"; do
  read -ra words <<<"$command -"
  refused "1 MiB" "${words[@]}" </dev/zero
  refused "1 MiB" "${words[@]}" < <(repeat 1)
done
refused "-:2:3: this list is not closed within 1 MiB" mini < <(printf '\n  [' && yes 1,)
refused "-:1:1: this list is not closed within 1 MiB" mini < <(echo 'sudoku([' && yes '[1,2,3,4],')
refused "found character U+0000" bingo - </dev/zero
refused "1 MiB" bingo - < <(repeat 1)
minclue cnf "$challenge" >formula.cnf
for operands in "- /dev/null" "formula.cnf -"; do
  read -ra words <<<"decode $operands"
  refused "1 MiB" "${words[@]}" </dev/zero
  refused "1 MiB" "${words[@]}" < <(repeat 1)
done
for command in hints check convert; do
  refused "1 MiB" "$command" < <(repeat .)
  refused "the limit is 25x25" "$command" < <(repeat . | head -c $((36 * 36)))
done
refused "nesting is over the limit of 16" check < <(repeat '[' | head -c 100000)
refused "-:1:10: this value is over the limit of 1 MiB" check < <(printf '{"board":"' && repeat .)
refused "over the limit of 1 MiB" check < <(printf '<set><puzzle>' && repeat .)
refused "over the limit of 1 MiB" check < <(printf '<set><game data="' && repeat .)
refused "no board within the limit of 1 MiB" check < <(printf '[' && repeat 1,)
refused "the 16 MiB of --memory" check --memory 16 < <(printf '{"ids":[' && repeat 1,)
refused "the 16 MiB of --memory" check --memory 16 < <(printf '<set>' && repeat '<a/>')
refused "1 MiB" check < <(printf 'id,puzzle\n1,"' && repeat .)
refused "1 MiB" check < <(repeat 1 | gzip -1 2>/dev/null)
refused "nested more than 16 deep" mini < <(repeat '[' | head -c 100000)
refused "not a minclue checkpoint" merge /dev/zero
refused "not a plain file" --checkpoint /dev/zero "$challenge"
refused "1 MiB" --solution /dev/zero "$challenge"
refused "expected the DIMACS header" decode - /dev/null <<<"p cnf 2000000000 2000000000"
refused "limit" decode - /dev/null <<<"p cnf 999999999 999999999"
mkdir proof
ln -s /dev/zero proof/evidence.json
refused "evidence.json:1:1: expected '{'" verify proof
ln -sf /dev/stdin proof/evidence.json
refused "limit of 256 MiB" verify proof < <(echo '{"notes":[' && yes 0,)
refused "limit of 256 MiB" verify proof < <(echo '{}' && repeat ' ')
refused "1 MiB" verify proof < <(printf '{"board":"' && repeat .)

# Threads whose stacks do not fit end the search, but its answer is printed. One that did start may be
# the first to find the space used up.
cramped() { (ulimit -v 20000 && timeout 20 "$program" "$@"); }
run cramped --threads 4 --print line "$root/examples/sparse.txt"
expect_status 2
expect grep -qE "cannot start a thread|out of memory" <<<"$err"
expect test "$(minclue check <<<"$out" 2>/dev/null)" = $'-:1\tunique'
# A batch starts only the threads that it has work for.
run capped check --threads 1024 "$challenge"
expect_status 1
expect_out "$challenge:1"$'\t'multiple
run capped --threads 2 "$challenge"
expect_status 0
expect grep -qxE '\([35],[46]\):[37]' <<<"$out"

# A long document on one line is streamed: it is checked in less memory than it fills.
line=$(minclue convert "$challenge")
streams() {
  run command time -f %M -o peak "$program" check --summary < <(printf '%s' "$1" && repeat "$2" | head -c $((200000 * ${#2})); printf '%s' "$3")
  expect_out "200001 boards: 200001 multiple"
  expect test "$(tail -n 1 peak)" -lt 16000
}
streams '[' "\"$line\", " "\"$line\"]"
streams '{"set": [' "{\"puzzle\": \"$line\"}, " "{\"puzzle\": \"$line\"}]}"
streams '<set>' "<puzzle>$line</puzzle>" "<puzzle>$line</puzzle></set>"
