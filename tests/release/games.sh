#!/usr/bin/env bash
# `mini` and `bingo` answer as in 1.0.
# shellcheck source=tests/release/support.bash
source "$(dirname "$0")/support.bash"

echo '[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]' >valid
printf '%s\n' '[1,3,6,4,8,0]' '[1,3,1]' '[[1,2],[3,4]]' '[[1,2],[3,3]]' >lists
printf '%s\n' '[[2,1,4,3],[4,3,2],[1,2,3,4],[3,4,1,2]]' "$(<valid)" >damaged
for arguments in valid examples/mini.txt damaged "--columns valid" "--quadrants valid" \
  "--different lists"; do
  read -ra words <<<"$arguments"
  pin minclue mini "${words[@]}"
  pin json minclue mini --json "${words[@]}"
done
pin places minclue mini examples/mini.txt damaged
pin minclue mini --columns --quadrants valid

seq 75 | sort -k1.2 >all-calls
pin minclue bingo examples/bingo.txt
for pattern in line corners x blackout; do
  pin minclue bingo --pattern "$pattern" all-calls
  pin json minclue bingo --json --pattern "$pattern" examples/bingo.txt
done
pin minclue bingo <<<'["O61", ("B",2), g-47, 16]'
pin minclue bingo <<<'B9 G48'
pin places minclue bingo <<<'B9 G48 N16'
