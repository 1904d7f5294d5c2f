#!/usr/bin/env bash
# With one thread the search supervises itself. faults/search.c shows that it starts no other, and
# external/long_runs.sh that it saves its checkpoint on the way.
# shellcheck source=tests/command/support.bash
source "$(dirname "$0")/support.bash"

# None of these proofs can finish. The timeout only guards against a hang.
printf '%081d\n' 0 >9x9.txt
printf '%0144d\n' 0 >12x12.txt
limited() { timeout -s KILL 60 "$program" "$@"; }

for arguments in "--exhaustive 9x9.txt" "--variant x 9x9.txt" 12x12.txt; do
  read -ra words <<<"--threads 1 $arguments"
  interrupt_at '' --json "${words[@]}"
  expect_status 3
  expect matches "$err" '^bounds [0-9]+ to [0-9]+; ruling out size [0-9]+: [0-9.]+% done'
  expect_err_has 'not proven minimal: lower bound '
  expect_err_has '; interrupted'
  expect_out_has '"proven":false,"basis":"search"'

  run limited --time-limit 0.1 "${words[@]}"
  expect_status 3
  expect_err_has 'time limit reached'
done

# Three separate parts, whose sets multiply to millions. The limit must end the list, not the memory.
echo 123456789456789123789123456231564897564897231897231564........................... >parts.txt
run limited --threads 1 --time-limit 0.3 --all --method solutions parts.txt
expect_status 3
expect_err_has 'time limit reached'
