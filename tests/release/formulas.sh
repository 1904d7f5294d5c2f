#!/usr/bin/env bash
# `cnf` writes the bytes that 1.0 wrote, and the formulas of 1.0 still decode.
# shellcheck source=tests/release/support.bash
source "$(dirname "$0")/support.bash"

challenge=examples/challenge.txt

for encoding in extended minimal; do
  for side in 4 6 8 9 12 16 25; do
    pin checksum minclue cnf --encoding "$encoding" "boards/open-${side}x$side.txt"
  done
  pin checksum minclue cnf --encoding "$encoding" --variant x boards/open-x-9x9.txt
  pin checksum minclue cnf --encoding "$encoding" --box 3x2 boards/open-box-3x2.txt
  for hints in 0 1 3; do
    pin checksum minclue cnf --encoding "$encoding" --qbf "$hints" boards/open-4x4.txt
  done
  pin checksum minclue cnf --encoding "$encoding" --qbf 2 --variant x boards/open-x-6x6.txt
done
comments() { "$@" | sed -n '/^[cp] /p'; }
pin comments minclue cnf --variant x boards/open-x-6x6.txt
pin comments minclue cnf --qbf 1 "$challenge"
pin checksum minclue cnf "$challenge"
pin checksum minclue cnf --qbf 1 "$challenge"
pin checksum minclue cnf <<<11..............

# --unique is used only where a single solution is left for it to find.
minclue solve --all "$challenge" | sort >both
head -n 1 both >first
tail -n 1 both >second
pin checksum minclue cnf --block both "$challenge"
pin checksum minclue cnf --block first --block second "$challenge"
pin checksum minclue cnf --block second --unique "$challenge"
pin checksum minclue cnf --unique boards/unique-6x6.txt
pin minclue cnf --qbf 1 --unique "$challenge"

# The results are those of CaDiCaL (9x9), MiniSat (3x2) and PicoSAT.
cp "$release"/formulas/* samples/formula-v1.cnf .
gzip -d ./*.gz
for name in formula-v1 9x9 x-6x6 3x2 blocked; do
  pin minclue decode "$name.cnf" "$name.result"
  pin json minclue decode --json "$name.cnf" <"$name.result"
done
for result in UNSAT 's UNKNOWN' INDET 'SAT 1 0' nonsense; do
  pin minclue decode formula-v1.cnf <<<"$result"
done
pin json minclue decode --json formula-v1.cnf <<<'s UNKNOWN'
pin minclue decode x-6x6.cnf 3x2.result
