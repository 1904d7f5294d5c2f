#!/usr/bin/env bash
# The first SIGINT or SIGTERM stops a run with exit 3, even while it waits for input.
# Not for ThreadSanitizer, which holds a signal back until a blocked call returns.
# shellcheck source=tests/command/support.bash
source "$(dirname "$0")/support.bash"

# lists_term FIELD PROCESS: whether that set of signals holds SIGTERM, signal 15.
lists_term() {
  local mask
  mask=$(sed -n "s/^$1:\s*//p" "/proc/$2/status" 2>/dev/null)
  (((0x${mask:-0} >> 14) & 1))
}
# With its handler in place, the program has started its command.
has_started() { [[ /proc/$1/exe -ef $program ]] && lists_term SigCgt "$1"; }
is_blocked() { has_started "$1" && grep -qs '^State:\sS' "/proc/$1/status"; }
has_taken_signal() { ! lists_term ShdPnd "$1" && is_blocked "$1"; }

# Held open for writing, the pipe never ends.
mkfifo pipe
exec 3<>pipe
for command in hints check solve count explain convert cnf mini bingo; do
  run signal_when INT is_blocked "$command" <pipe
  expect_status 3
  expect_out ""
  expect test "$(grep -c "cannot read" <<<"$err")" = 0
done
run signal_when INT is_blocked --allow - "$root/examples/challenge.txt" <pipe
expect_status 3
expect test -z "$out$err"
run signal_when INT is_blocked catalog install - <pipe
expect_status 3
expect test "$err" = "interrupted; nothing was installed" -a ! -e "$XDG_DATA_HOME"

# The board in hand gets its best answer, and the next is not started.
printf '%081d\n' 0 0 >two.txt
awaited=^bounds
run signal_when TERM has_reported --progress --exhaustive two.txt
expect_status 3
expect_out_has $'# two.txt:1\n('
expect test "$(grep -c '^#' <<<"$out")" = 1

minclue catalog list >catalog.txt
run signal_when INT has_started --catalog <(while cat catalog.txt; do :; done) two.txt
expect_status 3
expect_out ""

# A signal that the parent ignores changes nothing.
survives() {
  (trap '' "$1" && exec "$program" convert <input) &
  local process=$!
  exec 4>input
  await "$process" is_waiting "$process" && kill "-$1" "$process"
  cat two.txt >&4
  exec 4>&-
  wait "$process"
}
is_waiting() { [[ /proc/$1/exe -ef $program ]] && grep -qs '^State:\sS' "/proc/$1/status"; }
mkfifo input
for signal in INT TERM; do
  run survives $signal
  expect_status 0
  expect_lines 2
done

# Blocked on a full pipe, the run cannot stop by itself, and a second signal ends it.
signal_twice() {
  head -c 65536 /dev/zero >&3
  "$program" convert two.txt >&3 &
  local process=$!
  await "$process" is_blocked "$process" || return
  kill -TERM "$process"
  await "$process" has_taken_signal "$process" || return
  sleep 0.15 # any sooner, and the second would be taken for an echo of the first
  kill -TERM "$process" || return
  wait "$process"
}
run signal_twice
expect_status 143
