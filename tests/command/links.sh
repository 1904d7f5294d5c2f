#!/usr/bin/env bash
# Links, and the other inputs that bring rules, as the commands read and write them.
# shellcheck source=tests/command/support.bash
source "$(dirname "$0")/support.bash"

# document KEYS: a 4x4 whose first row is 1 2 . .
document() {
  local row='[{},{},{},{}]' one='{"value":1,"given":true}' two='{"value":2,"given":true}'
  echo "{\"size\":4,\"grid\":[[$one,$two,{},{}],$row,$row,$row],$1}"
}
link_of() { minclue convert --to fpuzzles 2>/dev/null; }

# Under 1 2 stands 3 4, and 3 4 beside it. That leaves 6 of the 288 grids.
thermometers='"thermometer":[{"lines":[["R2C1","R2C2"],["R1C3","R1C4"]]}]'
document "\"title\":\"Zwölf <b>\",$thermometers" >draft.json
link=$(link_of <draft.json)
expect matches "$link" '^https://www\.f-puzzles\.com/\?load=N4Igzglg[A-Za-z0-9+/]+=*$'
echo "$link" >link.txt

counts_six() {
  run minclue count "$@"
  expect_status 0
  expect_out 6
}
minclue convert --json link.txt >ours.json
counts_six ours.json
counts_six draft.json
counts_six <<<"${link#*=}"
counts_six --format fpuzzles link.txt
counts_six < <(gzip <link.txt)
counts_six < <(iconv -t UTF-16 link.txt)
counts_six < <(fold -w 60 link.txt)
counts_six < <(printf 'id;link\r\n7;"%s"\r\n' "$link")
run minclue count "$link"
expect_status 2
expect_err_has "this is a link, and no file; pipe it in"

# The link that comes back has the hints, and is otherwise the one that went in.
run minclue convert --to fpuzzles link.txt
expect_out "$link"
expect test -z "$err"
minclue --threads 1 --print fpuzzles link.txt >puzzle.txt
run minclue check --json puzzle.txt
expect_status 0
expect_out_has '"rules":["thermometer (1,2) (2,2)","thermometer (3,1) (4,1)"],"verdict":"unique"'
run minclue convert puzzle.txt
expect_out "$(minclue --threads 1 --print line link.txt)"

# A stated solution is checked, and records come out as they went in.
document "$thermometers,\"solution\":\"1234431221433421\"" | link_of >stale.txt
run minclue check --json stale.txt
expect_out_has '"wrong_solution":true'
expect_err_has "stale.txt:1: warning: the stated solution does not fit"
printf 'name,link\nA,%s\nB,%s\n' "$link" "$(<puzzle.txt)" >set.csv
run minclue check --records --only unique set.csv
expect_out "$(sed 2d set.csv)"

# A form that cannot show the rules says so, once.
minclue generate --variant x --box 2x3 --count 2 --seed 1 --print fpuzzles >puzzles.txt
for command in hints trim; do
  run minclue "$command" --print line puzzles.txt
  expect test "$err" = "puzzles.txt:1: warning: a line cannot show this board's rules; --print fpuzzles, --print svg and --json do"
  run minclue "$command" --print fpuzzles puzzles.txt
  expect test -z "$err"
done
for form in line grid; do
  run minclue convert --to $form link.txt link.txt
  expect_status 0
  expect test "$err" = "link.txt:1: warning: a $form cannot show this board's rules; --to fpuzzles, --to svg and --json do"
done
run minclue convert --to grid <<<3x2:zj
expect test -z "$err"

# Warnings leave the verdict and the status alone.
document "$thermometers,\"circle\":[{\"cells\":[\"R3C3\"]},{\"cells\":[\"R4C4\"]}]" | link_of >drawn.txt
counts_six drawn.txt
expect test "$(grep -c warning <<<"$err")" = 1
expect_err_has "drawn.txt:1: warning: a drawing ('circle' at R3C3) belongs to no rule"

# Errors are records, and a setter's words stay text.
{
  document '"a\u001b[2J\"b":true'
  echo https://sudokupad.app/abc123
} >bad.txt
run minclue check --json < <(head -n 1 bad.txt && cat draft.json)
expect_status 2
expect_lines 2
expect_out_has '"verdict":"error","error":"'"'"'a\u001b[2J\"b'"'"' is no key of f-puzzles'
expect_err_has "-:1:1: 'a\\x1b[2J\"b' is no key"
run minclue < <(tail -n 1 bad.txt)
expect_status 2
expect_err_has "use Export to get the long link"

# Rules from flags go into links and JSON, which then need no flags.
printf '%s\n' aaab abbb cddd cccd >regions.txt
echo 1............... >board.txt
flags=(--regions regions.txt --variant 'Anti-King,classic')
rules='"rules":["region (1,1) (2,1) (3,1) (1,2)","region (4,1) (2,2) (3,2) (4,2)",'
rules+='"region (1,3) (1,4) (2,4) (3,4)","region (2,3) (3,3) (4,3) (4,4)","antiking"]'
for form in --json '--to=fpuzzles'; do
  run minclue convert --json < <(minclue convert "$form" "${flags[@]}" board.txt)
  expect_out '{"source":"-","line":1,"board":"1...............",'"$rules}"
done
run minclue convert --json < <(minclue convert --to fpuzzles --regions regions.txt link.txt)
expect_out_has '"region (2,3) (3,3) (4,3) (4,4)","thermometer (1,2) (2,2)"'

refuses() {
  run minclue convert "${@:2}"
  expect_status 2
  expect_err_has "$1"
}
refuses "not 'x,knight'" --variant x,knight board.txt
refuses "the region at (1,1) has 5 cells, expected 4" --regions <(sed 1s/b/a/ regions.txt) board.txt
refuses "cannot both come from standard input" --regions - <regions.txt
refuses "line has 36 cells, expected 16" --regions regions.txt <<<"$(printf '1%035d' 0)"
refuses "other regions than --regions" --regions <(rev regions.txt) \
  < <(minclue convert --json --regions regions.txt board.txt)
refuses "windoku needs a side of 4, 9, 16 or 25" --variant windoku <<<2x3:zj
refuses "pencil marks forbid" --to fpuzzles <<<'{"puzzle":"1...............","rules":["pencilmarks (1,1) 2 3"]}'

# However statements are typed, they count, alone or beside a link.
empty=................
link=$(minclue convert --to fpuzzles <<<"{\"puzzle\":\"$empty\",\"rules\":[\"odd (1,1)\"]}")
while IFS='|' read -r count statements; do
  for start in "\"$link\",\"rules\":[" "\"$empty\",\"rules\":[\"odd (1,1)\","; do
    run minclue count <<<"{\"puzzle\":$start\"$statements\"]}"
    expect_out "$count"
  done
done <<'END'
4|antiknight; odd (2,2)
4|Anti Knight\nODD\u00a0(2,2)
12| antiknight\t
288| box 1 4
288|Box 1 4
288|classic; box 1 4
END
