#!/usr/bin/env bash
# Each command, with each of its allocations refused in turn: the same answer, or exit 2 and why.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

# See program.c.
fault_not_reached=71

says_why() { [[ $status == 2 && $err == *memory* ]]; }
holds_up() { [[ "$status $out" == "$1" ]] || says_why; }

# sweep STATUS TEXT ARGUMENT...: when nothing is refused, that is the status, and part of the output.
sweep() {
  run minclue "${@:3}"
  expect_status "$1"
  expect_out_has "$2"
  local usual="$status $out" index refusals=0
  for ((index = 0; ; index++)); do
    MINCLUE_FAULT=$index run minclue "${@:3}"
    ((status == fault_not_reached)) && break
    last+=" with MINCLUE_FAULT=$index"
    expect holds_up "$usual"
    ((failed == 0)) || return
    ! says_why || refusals=$((refusals + 1))
  done
  expect test "$refusals" -gt 2
}

echo 12..3........... >board.txt
echo 1234341221434321 >grid.txt
cat board.txt grid.txt >both.txt
echo .6.5.....6.......5............6...2. >6x6.txt
sweep 0 "$(<both.txt)" convert both.txt
iconv -t UTF-16 both.txt | gzip >both.gz
sweep 0 "$(<both.txt)" convert both.gz
sweep 1 "$(<both.txt)" check --threads 1 --records both.txt
sweep 1 '"verdict":"unique"}' check --threads 1 --json both.txt
sweep 0 'c blocked 2' cnf --unique --block grid.txt board.txt
sweep 0 12 --threads 1 --solution grid.txt --print line board.txt
echo '..##.###########' >allowed.txt
sweep 0 12 --threads 1 --allow allowed.txt --print line board.txt
sweep 0 12 count --threads 1 --variant x 6x6.txt
sweep 0 $'\n' solve --all --threads 1 --variant x 6x6.txt

printf '%s\n' puzzle,solution "$(<board.txt),$(<grid.txt)" "$(<grid.txt)," >set.csv
sweep 0 ",$(<grid.txt)" --threads 1 --keep-solution --records set.csv
sweep 0 . trim --threads 1 --symmetry mirror grid.txt
sweep 0 . trim --threads 1 --quick --print grid grid.txt
sweep 1 ,singles rate --threads 1 --records set.csv
sweep 1 redundant check --threads 1 --minimal set.csv
sweep 1 set.csv:3 duplicates --threads 1 --by solution --against grid.txt set.csv

echo aaababbbcdddcccd >regions.txt
minclue convert --to fpuzzles --regions regions.txt board.txt >link.txt
sweep 0 "$(<link.txt)" convert --to fpuzzles --regions regions.txt link.txt
printf 'puzzle,title\n1.3.3..2.1.34..1,Dawn\n' >titled.csv
echo '<game name="Noon" data="1.3.3..2.1.34..1"/>' >titled.xml
echo '{"title":"Dusk","puzzle":"1.3.3..2.1.34..1","rules":["odd (1,1)"]}' >titled.json
sweep 0 Dusk convert --to html --answers titled.csv titled.xml titled.json

# A board that is judged at once, though sparse enough to load the installed catalogue.
mkdir -p "$XDG_DATA_HOME/minclue"
cp "$root/tests/data/catalog-saved-1" "$XDG_DATA_HOME/minclue/catalog"
printf '11%079d\n' 0 >clash.txt
sweep 1 '!!' --threads 1 clash.txt
rm "$XDG_DATA_HOME/minclue/catalog"

# threads_started COUNT ARGUMENT...
threads_started() {
  MINCLUE_FAULT=1000000000 run minclue "${@:2}"
  expect_status $fault_not_reached
  expect test -n "$out"
  expect test "$(sed -n 's/^threads started: //p' <<<"$err")" = "$1"
}
threads_started "" --threads 1 --progress --checkpoint state "$root/examples/draft.txt"
threads_started 3 --threads 3 "$root/examples/draft.txt"
