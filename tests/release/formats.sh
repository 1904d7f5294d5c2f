#!/usr/bin/env bash
# Each layout that 1.0 read still gives the same board, and `convert` writes it as before.
# shellcheck source=tests/release/support.bash
source "$(dirname "$0")/support.bash"

ln -s "$release/layouts" .
pin minclue convert layouts/*
pin minclue check layouts/*
pin json minclue convert --json layouts/table.csv
pin minclue check --records layouts/table.csv
pin minclue check --records layouts/games.xml
for pair in line:lines.txt grid:framed.txt csv:table.csv json:objects.json xml:games.xml \
  solo:solo.txt; do
  pin minclue convert --format "${pair%:*}" "layouts/${pair#*:}"
done
pin minclue convert --format solo layouts/lines.txt

# UTF-16 with a byte order mark, and CRLF.
{ printf '\xff\xfe' && sed 's/$/\r/' examples/draft.txt | iconv -t UTF-16LE; } >wide
pin minclue convert wide

pin minclue convert --to line examples/{challenge.txt,corpus.csv}
pin minclue convert --to grid boards/open-{4x4,6x6,8x8,9x9,12x12,16x16,25x25}.txt
pin minclue convert --to grid --box 3x2 boards/open-box-3x2.txt
pin picture minclue convert --to svg boards/open-{4x4,6x6}.txt
echo W.Y.Y..X.W.YZ..W >letters
pin minclue convert --alphabet WXYZ letters
pin minclue convert --alphabet WXYZ --to grid letters

# The other alphabets of 16x16.
tr 1-9A-G 0-9A-F <boards/open-16x16.txt >from-zero
tr 1-9A-G A-P <boards/open-16x16.txt >from-a
for board in from-zero from-a; do
  pin minclue convert "$board"
  pin checksum sorted minclue --all "$board"
done

printf '%s\n' 1.3.3..2.1.34.. 1.3.3..2.1.34..1 1.3.3..2.1.34..7 >damaged
pin minclue convert damaged
pin places minclue convert damaged
pin json minclue convert --json damaged
pin minclue convert </dev/null
