#!/usr/bin/env bash
# hints --allow, and the files that it reads.
# shellcheck source=tests/command/support.bash
source "$(dirname "$0")/support.bash"

# Of the board's four blanks this marks (3,4) and (5,6). A mark on a given changes nothing.
board=$root/examples/challenge.txt
printf '%s\n' '#........' ......... ......... ..#...... ......... ....#.... ......... ......... \
  .......00 >map
both=$'(3,4):3\n(3,4):7\n(5,6):3\n(5,6):7'

reads() {
  run minclue --all --allow - "$board"
  expect_status 0
  expect_out "$both"
  expect test -z "$err"
}
reads <map
reads < <(tr -d '\n' <map)
reads < <(printf '\xEF\xBB\xBF' && sed 's/$/\r/' map)
reads < <(tr '\n' '\r' <map)
reads < <(sed 's/./&\xC2\xA0/g; s/^/\t/; 3~3G' map)
reads < <(sed 's/\.\.\./…/g; s/0/０/g' map)
reads < <(sed 's/#/\xD7/' map)
for mark in x 5 '•' '✔️' '🟩'; do
  for encoding in UTF-8 UTF-16 UTF-16BE UTF-32; do
    reads < <(sed "s/#/$mark/" map | iconv -f UTF-8 -t $encoding)
  done
done

run minclue --all --allow map --forbid 3,4 "$board"
expect_out $'(5,6):3\n(5,6):7'
run minclue --json --allow <(tr '#' . <map) "$board"
expect_status 1
expect_out_has '"impossible":true'
run minclue --all --allow <(tr .0 __ <map) "$board"
expect_lines 8
expect_err_has "warning: this allows every cell"

# A checkpoint belongs to its cells, however they were named.
run minclue --checkpoint state --allow map "$board"
run minclue --checkpoint state --forbid 5,4 --forbid 3,6 "$board"
expect_status 0
run minclue --checkpoint state "$board"
expect_status 2

refuses() {
  run minclue --allow - "$board"
  expect_status 2
  expect_out ""
  expect_err_has "$1"
}
refuses "-: no cells found" </dev/null
refuses "-:5: no board has 80 cells (8 in this line, but 9 in the first)" < <(sed '5s/.//' map)
refuses "leave out titles, frames and commas" < <(sed 's/./&,/g' map)
refuses "has 121 cells, but the 9x9 board has 81; frames" < <(tr " " . <"$board")
refuses "has 16 cells, but the 9x9 board has 81" <<<"................"
refuses "the gzip data is cut off" < <(gzip <map | head -c -4)
refuses "-:1:1: character U+0000" </dev/zero
refuses "-:626:1: more than 625 cells" < <(yes 2>/dev/null)
refuses "over the limit of 1 MiB" < <(yes '' 2>/dev/null)
run minclue --allow - <map
expect_status 2
expect_err_has "--allow and the board cannot both come from standard input"
run minclue --allow missing "$board"
expect_status 2
expect_err_has "missing: cannot open"

# Among several boards, only those of another size are refused.
cat <(echo 12..3...........) <(minclue convert "$board") >several
run minclue --all --allow map several
expect_status 2
expect_out "# several:2"$'\n'"$both"
expect_err_has "several:1: the map of allowed cells has 81 cells, but the 4x4 board has 16"
