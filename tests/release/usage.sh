#!/usr/bin/env bash
# The commands and flags of 1.0 are all there, and bad usage still exits 2.
# shellcheck source=tests/release/support.bash
source "$(dirname "$0")/support.bash"

challenge=examples/challenge.txt

run minclue --version
expect_status 0
expect grep -qE '^minclue [0-9]+\.[0-9]+\.[0-9]+' <<<"$out"
expect test "$(minclue -V)" = "$out"

# mentions WORDS COMMAND...: those of the words that the command's output holds.
mentions() { "${@:2}" | sed 's/\\f[BIR]//g; s/\\-/-/g' | grep -owE -- "${1// /|}" | sort -u | xargs; }

commands="hints check solve count explain convert cnf decode verify merge catalog mini bingo"
pin mentions "$commands" minclue --help
pin mentions "$commands" minclue -h
pin mentions "$commands" minclue --generate man
pin mentions "$commands" minclue --generate bash
while read -r command flags; do
  pin mentions "$flags" minclue "$command" --help
done <<'END'
hints --all --limit --solution --symmetry --forbid --print --exhaustive --catalog --certificate
hints --checkpoint --shard --memory --variant --box --alphabet --format --engine --threads
hints --time-limit --json --progress --quiet
check --only --records --summary --engine
solve --all --limit --print
count --limit
explain --print
convert --to
cnf --encoding --block --unique --qbf
decode --json
verify --time-limit
merge --print
catalog --limit --seed
mini --columns --quadrants --different
bingo --pattern
END

# Options stand anywhere and in either spelling, the last value wins, and -- ends them.
pin minclue --limit 1 count "$challenge" --limit=5
cp boards/unique-4x4.txt check
pin minclue --print line -- check

# Every command accepts the common options.
common=(--time-limit 0 --threads 1 --engine sat --memory 64 --progress --quiet --box 2x2
  --variant classic --alphabet 1234 --format line)
for command in hints check solve count convert; do pin minclue "$command" "${common[@]}" check; done
pin minclue mini "${common[@]}" examples/mini.txt
pin first_word minclue verify "${common[@]}" samples/certificate-v1

for flag in --no-such-flag --threads={many,1025} --time-limit=-1 --memory=0 --box=6x6 \
  --{engine,variant,format,symmetry,print}=nonsense --forbid=0,1 --shard=3/2 --limit; do
  pin minclue "$challenge" "$flag"
done
pin minclue check --qbf 1 "$challenge"
pin minclue --certificate proof "$challenge" "$challenge"
for command in hints check solve count explain convert cnf decode verify merge mini bingo; do
  pin minclue "$command" absent </dev/null
done
if [[ -w /dev/full ]]; then
  minclue solve "$challenge" >/dev/full 2>/dev/null
  expect test $? = 2
fi

# The worst status wins, in the order 2, 3, 1, 0.
echo 11.............. >contradictory
pin line_count minclue solve --all --limit 1 contradictory "$challenge" absent
pin line_count minclue solve --all --limit 1 "$challenge" contradictory
pin line_count minclue solve --all contradictory "$challenge"
