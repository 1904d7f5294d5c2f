# shellcheck shell=bash
# Sourced by each script here. `pin COMMAND...` compares a command's output and exit status with
# what release 1.0 gave, which is in the script's transcript: for each command in turn, a `$ ` line,
# the output, and a `? ` line with the status. The filters below drop what 1.0 did not promise.
# shellcheck source=tests/support/harness.sh
source "$(dirname "${BASH_SOURCE[0]}")/../support/harness.sh"

# Neither the locale nor a catalogue that the user has installed may change an answer.
export LC_ALL=C XDG_DATA_HOME=$PWD/nothing-installed
release=$root/tests/data/release-1.0
transcript=$release/transcripts/${transcript_name:-$(basename "$0" .sh)}.txt
ln -s "$root/examples" "$release/boards" .
ln -s "$root/tests/data" samples

# ---- Transcripts ----

recorded=()
if [[ ${MINCLUE_RECORD-} ]]; then
  if [[ $(minclue --version) != "minclue 1.0.0" ]]; then
    echo "only release 1.0.0 may record a transcript"
    exit 1
  fi
  : >"$transcript"
else
  while IFS= read -r line; do
    [[ $line != '$ '* ]] || recorded+=("")
    recorded[-1]+=$line$'\n'
  done <"$transcript"
fi
pinned=0

transcribe() {
  echo "\$ $*"
  "$@"
  echo "? $?"
}

# Whether two entries differ only by fields that the second has added to JSON objects.
only_adds_fields() {
  jq -en --arg old "$1" --arg new "$2" '
    def lines: split("\n") | map(if startswith("{") then fromjson else . end);
    def covers($old):
      . as $new | type == ($old | type) and
      if type == "object" or (type == "array" and length == ($old | length)) then
        all($old | keys[]; . as $key | $new | has($key) and (.[$key] | covers($old[$key])))
      else . == $old end;
    $new | lines | covers($old | lines)' >/dev/null
}

as_in_release() {
  local old=${recorded[pinned++]-} new=$out$'\n'
  if [[ $new == "$old" ]] || only_adds_fields "$old" "$new"; then return 0; fi
  diff -u --label "release 1.0" --label now <(printf %s "$old") <(printf %s "$new") | head -n 40
  return 1
}

pin() {
  run transcribe "$@"
  if [[ ${MINCLUE_RECORD-} ]]; then
    echo "$out" >>"$transcript"
    recorded+=("$out"$'\n')
  fi
  expect as_in_release
}

# ---- Filters: each runs the rest of its arguments, and keeps their exit status ----

sorted() { "$@" | sort; }
checksum() { "$@" | cksum; }
line_count() { "$@" | wc -l; }
first_word() { "$@" | sed -E 's/[: ].*//'; }
digits_hidden() { "$@" | sed -E 's/[0-9]+/N/g'; }

# Changes nothing, and leaves a copy in the file `answer`.
saved() { "$@" | tee answer; }

# The FILE:LINE[:COLUMN] of each message on standard error.
places() { "$@" 2>&1 >/dev/null | sed -En 's/^([^: ]+(:[0-9]+)+): .*/\1/p'; }

# What a picture shows in its cells, less its colours and measures.
picture() {
  "$@" | sed -En -e 's/^(<svg|<\/svg>).*/\1/p' \
    -e '/^<g class=/{s/^<g class="([a-z]+)"[^>]*>/\1/; s/<text[^>]*>/ /g; s/<[^>]*>//g; p}'
}

# json_with FILTER COMMAND...: of timings and wording only the type is left, and lists whose order
# is open are sorted. A line that is not one JSON value fails.
json_with() {
  "${@:2}" | jq -cR 'def update($key; change): if has($key) then .[$key] |= change else . end;
    def shape: map(map_values(type));
    fromjson | update("seconds"; type) | update("reason"; type)
    | update("error"; if type == "string" then type else . end)
    | update("solutions"; sort) | update("hint_sets"; sort_by(map([.y, .x, .digit]))) | '"$1"
}

json() { json_with . "$@"; }

# For an answer that is one of several right ones.
any_answer='update("hints"; shape) | update("puzzle"; length) | update("solution"; length)'
json_any_answer() { json_with "$any_answer" "$@"; }

# The same, with a long list of sets given by its length.
json_set_count() { json_with "$any_answer"' | update("hint_sets"; length)' "$@"; }

# ---- Validity ----

# expect_valid_answer JSON_FILE [RULES_FLAG...]: its puzzle is its board with its hints, and has its
# solution and no other.
expect_valid_answer() {
  local built puzzle solution
  read -r built puzzle solution < <(jq -r '(.board | length | sqrt) as $side
    | ("_123456789ABCDEFGHIJKLMNOP" | split("")) as $symbols
    | (reduce .hints[] as {$x, $y, $digit} (.board | split("");
        .[($y - 1) * $side + $x - 1] |= if . == "." then $symbols[$digit] else "taken" end) | add)
      + " \(.puzzle) \(.solution)"' "$1")
  expect test "$built" = "$puzzle"
  run minclue solve --all --limit 2 "${@:2}" <<<"$puzzle"
  expect_status 0
  expect_out "$solution"
}
