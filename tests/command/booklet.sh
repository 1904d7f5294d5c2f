#!/usr/bin/env bash
# convert --to html: pages, answers, titles, and rules in words.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

board=1.3.3..2.1.34..1
solution=1234341221434321
html() { minclue convert --to html "$@"; }
expect_count() { expect test "$(grep -aoF -e "$2" <<<"$out" | wc -l)" = "$1"; }
captions() { sed -n 's/^<figcaption>\(.*\)<.figcaption>/\1/p' <<<"$out" | sed 's/<[^>]*>//g'; }
digits() { sed -n "s/^<g class=\"$1\".*>\(.\)<.text>.*/\1/p" | tr -d '\n'; }
# link FIELDS: an f-puzzles document for the board.
link() {
  minclue convert <<<"$board" | sed -E 's/[1-4]/{"value":&,"given":true},/g; s/\./{},/g' |
    sed -E 's/((\{[^}]*\},){3}\{[^}]*\}),/[\1],/g; s/,$/]}/' |
    { printf '{"size":4,%s,"grid":[' "$1" && cat; }
}

# ---- Pages ----

for _ in {1..13}; do echo "$board"; done >boards.txt
for plan in 1:13 2:7 4:4 6:3; do
  run html --per-page "${plan%:*}" boards.txt
  expect_status 0
  expect_count "${plan#*:}" "<section class=\"page by${plan%:*}\">"
  expect_count "${plan#*:}" "</section>"
  expect test "$(captions | xargs)" = "$(echo {1..13})"
done
run html boards.txt
expect_count 4 '<section class="page by4">'
expect_count 0 Answers
expect_count 0 'class="added"'

run html --answers boards.txt "$root/examples/variant.txt"
for outside in '<script' href src= 'url(' http @import ' id='; do expect_count 0 "$outside"; done

# ---- Answers ----

run html --answers <<<"$board"
expect_status 0
expect test "$(digits given <<<"${out%%Answers*}")" = "${board//./}"
expect test "$(digits '[a-z]*' <<<"${out#*Answers}")" = "$solution"
expect test "$(digits given <<<"${out#*Answers}")" = "${board//./}"

printf '%s\n' 1............... "$board" 11.............. "$board" >mixed.txt
run html --answers mixed.txt
expect_status 1
expect_err_has "mixed.txt:1: puzzle 1 gets no answer: it has more than one solution"
expect_err_has "mixed.txt:3: puzzle 3 gets no answer: it has no solution"
expect test "$(captions | xargs)" = "1 2 3 4 2 4"
run html mixed.txt
expect_status 0

run html --answers --engine sat --time-limit 1e-9 <<<"$board"
expect_status 3
expect_err_has "gets no answer: the search was stopped"
expect_count 0 Answers

run html --answers <<<"$(link '"solution":[2,1,3,4,3,4,2,1,1,2,4,3,4,3,1,2]')"
expect_status 1
expect_err_has "its stated solution is not the one that its rules give"

# An unreadable record takes no number, and the document is still whole.
run html --answers < <(printf '%s\n' "$board" 1.3.3..2.1.34..9 "$board")
expect_status 2
expect test "$(captions | xargs)" = "1 2 1 2"
expect test "${out##*$'\n'}" = "</html>"
run html </dev/null
expect_status 2
expect_out ""

# ---- Titles ----

link '"title":"Dawn","author":"Ann","ruleset":"Take care.\r\nReally."' >titled.json
printf '{"name":"id","Title":"Noon","puzzle":"%s"}\n{"title":null,"puzzle":"%s"}\n' \
  "$board" "$board" >titled.jsonl
printf 'puzzle;name\n%s;"Caf\xe9; ""x"""\n' "$board" >titled.csv
printf '<set><game name="A &amp; B" data="%s"/></set>\n' "$board" >titled.xml
run html titled.json titled.jsonl titled.csv titled.xml boards.txt
expect test "$(captions | head -n 6)" = "1. Dawn by Ann
2. Noon
3
4. Café; &#34;x&#34;
5. A &#38; B
6"
expect_out_has $'>Take care.\nReally.</p>'

hostile='</svg><script>&lt;\u0000\u001b\u009b\u202e\ufffe'
run html <<<"$(link "\"title\":\"$hostile\",\"author\":\"$hostile\",\"ruleset\":\"$hostile\"")"
expect_status 0
expect_count 3 '&#60;/svg&#62;&#60;script&#62;&#38;lt;�����<'
expect_count 0 '<script'
run html --alphabet $'<&\xef\xbf\xbed' <<<$'<.\xef\xbf\xbe.............'
expect_out_has "</b>&#60; &#38; � d</p>"
expect_count 0 $'\xef\xbf\xbe'

# ---- Rules in words ----

run html --variant antiknight <<<"$board"
expect_out_has "cells a knight&#39;s move apart differ."

rules='"killercage (1,1) (3,3) 7","killercage (4,1) (4,2) 5","difference (1,2) (4,2) 2"'
run html <<<"{\"puzzle\":\"................\",\"rules\":[$rules]}"
expect_out_has "<p>Cage 7: r1c1 r3c3</p>"
expect_out_has "<p>White dot 2: r2c1 r2c4</p>"
expect_count 1 '<g class="killercage">'
expect_count 0 '<g class="difference">'

link "\"ruleset\":\"$(printf 'Some words. %.0s' {1..40})The end.\"" >long.json
for plan in 1:0 6:1; do
  run html --answers --per-page "${plan%:*}" long.json
  expect_count "${plan#*:}" "Its rules follow the last puzzle."
  expect_count "${plan#*:}" "<h1>Rules</h1>"
  expect contains "${out%%Answers*}" "The end."
done

# ---- Usage ----

refused() {
  run minclue "${@:2}" boards.txt
  expect_status 2
  expect_out ""
  expect_err_has "$1"
}
refused "--answers needs --to html" convert --answers
refused "--per-page needs --to html" convert --to svg --per-page 4
refused "choose one of --to html and --json" convert --to html --json
for value in 0 3 12; do refused "--per-page takes 1|2|4|6" convert --to html --per-page "$value"; done
for command in hints solve explain; do refused "not 'html'" "$command" --print html; done

if [[ -w /dev/full ]]; then
  html boards.txt >/dev/full 2>errors.txt
  expect test "$?:$(wc -l <errors.txt)" = 2:1
fi
