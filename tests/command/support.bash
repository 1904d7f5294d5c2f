# shellcheck shell=bash
# Sourced in place of the harness by the scripts that must catch the program at work.
# shellcheck source=tests/support/harness.sh
source "$(dirname "${BASH_SOURCE[0]}")/../support/harness.sh"

matches() { [[ $1 =~ $2 ]]; }
expect_lines() { expect test "$(grep -c . <<<"$out")" = "$1"; }

# await PROCESS CONDITION...: waits until that holds. Fails if the process ends first, and kills it
# after a minute, which only guards against a hang.
await() {
  local give_up=$((SECONDS + 60))
  until "${@:2}"; do
    kill -0 "$1" 2>/dev/null || return
    ((SECONDS < give_up)) || kill -KILL "$1"
    sleep 0.01
  done
}

# stop SIGNAL PROCESS: ends with the status of that process. Never signal through timeout(1): it
# can miss an early signal, and the SIGCONT that it adds can hang LeakSanitizer's check at exit.
stop() {
  kill "-$1" "$2"
  await "$2" false # its end, even if it ignores the signal
  wait "$2"
}

# signal_when SIGNAL CONDITION ARGUMENT...: the program gets the signal once `CONDITION PROCESS`
# holds. Use it with `run`.
signal_when() {
  # The shell would have a background job ignore SIGINT.
  env --default-signal=INT "$program" "${@:3}" <&0 &
  local process=$!
  if await "$process" "$2" "$process"; then stop "$1" "$process"; else wait "$process"; fi
}

has_reported() { grep -qE "$awaited" "$scratch/.err"; }

# interrupt_at PATTERN ARGUMENT...: runs a search until a line of its progress matches. By the first
# line it has an answer, however slow the machine.
interrupt_at() {
  local awaited="^bounds $1"
  run signal_when INT has_reported --progress --time-limit 0 "${@:2}"
}
