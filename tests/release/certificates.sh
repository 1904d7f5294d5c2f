#!/usr/bin/env bash
# The certificates of 1.0 still verify, and new ones have the fields that those had.
# shellcheck source=tests/release/support.bash
source "$(dirname "$0")/support.bash"

cp -r "$release"/certificates/* samples/certificate-v1 .
gzip -d ./*/*.gz
for name in certificate-v1 9x9 x-6x6 3x2 no-hints unique-only; do
  pin first_word minclue verify "$name"
  pin json minclue verify --json "$name"
done

# The same evidence under other rules is false, and without its formulas it is unreadable.
sed -i 's/"variant":"x"/"variant":"classic"/' x-6x6/evidence.json
pin first_word minclue verify x-6x6
pin json minclue verify --json x-6x6
rm 3x2/unique.cnf
pin minclue verify 3x2

evidence() {
  jq -c '.hints |= map(map_values(type)) | .solution |= length
    | .pairs |= (map(map(length)) | unique)' "$1/evidence.json"
}
# certified DIRECTORY FLAG...
certified() { minclue --certificate "$@" >/dev/null && evidence "$1"; }
pin certified new --variant x boards/open-x-6x6.txt
pin ls new
pin first_word minclue verify new
pin line_count minclue --certificate narrowed --forbid 3,4 examples/challenge.txt
pin first_word minclue verify narrowed
