#!/usr/bin/env bash
# --method, and boards that only the prover by solutions can finish.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

islands=$root/examples/islands.txt
draft=$root/examples/draft.txt
proven='"lower_bound":8,"proven":true,"basis":"search"'

for method in auto solutions; do
  run minclue --json --exhaustive --method "$method" "$islands"
  expect_out_has "$proven"
done
run minclue --json --exhaustive --box 2x3 <<<"$(printf '%036d' 0)"
expect_out_has "$proven"
run minclue --json --engine sat --memory 1 "$islands"
expect_out_has "$proven"
run minclue --method sets "$draft"
expect_status 2
expect_err_has 'auto|hints|solutions'

# Shards go over to solutions at the same size, whatever their threads and engine.
minclue --exhaustive --shard 1/3 --checkpoint part-1 --threads 1 "$islands"
minclue --exhaustive --shard 2/3 --checkpoint part-2 --threads 3 "$islands"
minclue --exhaustive --shard 3/3 --checkpoint part-3 --engine sat "$islands"
expect test "$(cat part-? | grep -E '^(method|division)' | sort -u | wc -l)" = 2
run minclue merge --json part-1 part-2 part-3
expect_out_has "$proven"

# Eight rectangles have 8^8 sets, which cannot all be listed.
run minclue --all --limit 1000 "$islands"
expect_status 3
expect test "$(sort -u <<<"$out" | wc -l)" = 1000

run minclue --certificate many "$islands"
expect_status 0
run minclue verify many
expect_out_has 'minimum:'
run minclue --method solutions --certificate few <<<12343412........
run minclue verify few
expect_out_has 'minimum:'
