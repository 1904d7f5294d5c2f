# shellcheck shell=bash
# Sourced by each script test, whose first argument is the program under test. The script runs in
# an empty directory, and fails at its end if any expectation did, or if there were none.
set -uo pipefail

program=$(realpath "${1:?usage: $0 PATH_TO_MINCLUE}")
root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
export root
scratch=$(mktemp -d)
passed=0
failed=0
cd "$scratch" || exit 1
# No test may read or change the catalogue that the user has installed.
unset MINCLUE_CATALOG
export XDG_DATA_HOME=$scratch/.data

finish() {
  local code=$?
  rm -rf "$scratch"
  echo "$passed passed, $failed failed"
  ((code == 0 && failed == 0 && passed > 0)) || exit 1
}
trap finish EXIT

minclue() { "$program" "$@"; }

# run COMMAND...: leaves $status, $out and $err. Feed it with < or <<<, never with a pipe.
run() {
  last="$*"
  "$@" >"$scratch/.out" 2>"$scratch/.err"
  status=$?
  out=$(<"$scratch/.out")
  err=$(<"$scratch/.err")
}

# expect COMMAND...: the command must succeed.
expect() {
  if "$@"; then
    passed=$((passed + 1))
    return
  fi
  failed=$((failed + 1))
  printf 'FAILED at line %s: %.600s\n  after: %s (exit %s)\n  out: %.600s\n  err: %.600s\n' \
    "${BASH_LINENO[-2]}" "$*" "${last-}" "${status-}" "${out-}" "${err-}"
}

contains() { [[ $1 == *"$2"* ]]; }
expect_status() { expect test "$status" = "$1"; }
expect_out() { expect test "$out" = "$1"; }
expect_out_has() { expect contains "$out" "$1"; }
expect_err_has() { expect contains "$err" "$1"; }
