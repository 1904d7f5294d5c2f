#!/usr/bin/env bash
# catalog list, verify and mine.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
sample=$root/tests/data/catalog.txt
first=$(head -n 1 "$sample")

# The stored format: packing and unpacking undo each other, and version 1 stays as it is.
minclue catalog list >listed
expect cmp <("$root/scripts/pack-catalog" listed) "$root/src/catalog/built_in.inc"
expect cmp <("$root/scripts/pack-catalog" "$sample") "$root/tests/data/catalog-packed-1.inc"
run "$root/scripts/pack-catalog" <<<"${first/5/.}"
expect_status 2
expect_out ""
expect test "$(minclue catalog list --json | head -n 1)" = "{\"board\":\"$(head -n 1 listed)\"}"
run minclue catalog list "$sample"
expect_status 2
expect_err_has "takes no file"

run minclue catalog verify "$sample"
expect_status 0
expect_out 12
expect_err_has "the census bound does not apply"
run minclue catalog verify --engine sat <"$sample"
expect_out 12

# Turned by half a circle and with two digits exchanged, a puzzle is still the same.
for ((i = 80; i >= 0; i--)); do turned+=${first:i:1}; done
cat "$sample" <(tr 12 21 <<<"$turned") >doubled
run minclue catalog verify doubled
expect_status 0
expect_out 12
expect_err_has "doubled:13: the same puzzle as line 1"

printf '%s\n' "$first" "${first/5/.}" "${first/4/3}" "${first/65..7/65..5}" "${first:1}" \
  "$(tail -n 1 "$sample")" >damaged
sed -i '3s/3/./; 3s/\./4/' damaged
run minclue catalog verify --json damaged
expect_status 2
expect_out '{"source":"damaged","classes":2,"duplicates":0,"errors":4,"census":false,"complete":true}'
expect_err_has "damaged:2: puzzle has 16 clues, expected 17"
expect_err_has "damaged:3: puzzle has more than one solution"
expect_err_has "damaged:4: puzzle has no solution"
expect_err_has "damaged:5:"
run minclue catalog verify --variant x "$sample"
expect_status 2
expect_err_has "only classic 9x9"
run minclue catalog verify <<<"12.............."
expect_status 2
expect_err_has "only classic 9x9"
run minclue catalog mine damaged
expect_status 2
expect_out ""
expect_err_has "damaged:2:"

# Appending resumes, from an empty file too, and never repeats a class.
: >grown
run minclue catalog mine grown --time-limit 0.01
expect_status 3
expect_err_has " in all"
cp "$sample" grown
for threads in 1 3; do
  run minclue catalog mine grown --limit 15 --threads $threads
  expect_status 3
  echo "$out" >>grown
done
expect_err_has "15 new, 42 in all"
run minclue catalog verify grown
expect_out 42
expect test "$(wc -l <grown)" = 42

mine() { minclue catalog mine "$sample" --limit 15 --threads 1 --seed 5 --quiet; }
run mine
expect test "$(wc -l <<<"$out")" = 15
expect_out "$(MINCLUE_SIMD=portable mine)"

minclue catalog mine "$sample" >/dev/full 2>complaint
expect test $? = 2
expect grep -q "No space left on device" complaint
