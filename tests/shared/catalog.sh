#!/usr/bin/env bash
# The catalogue against the public list of 17-clue puzzles.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
grep -v '^#' "${MINCLUE_SHARED:?}/corpora/17-clue.txt" | tr -d '\r' >public

run minclue catalog verify --json public
expect_status 0
expect_out_has '"classes":49158,"duplicates":0,"errors":0,"census":true'

# Whatever we mined is a known class, so no disguise fools the invariant and no puzzle is false.
minclue catalog list | cat public - >both
run minclue catalog verify --quiet both
expect_status 0
expect_out 49158

# One puzzle short, and padded to length with another in disguise.
cat <(tail -n +2 public) <(tail -n 1 public | tr 1-9 2-91) >padded
run minclue catalog verify --json padded
expect_out_has '"classes":49157,"duplicates":1,"errors":0,"census":false'

sed '1s/1/./; 1s/\./1/' public >damaged
run minclue catalog verify --json damaged
expect_status 2
expect_out_has '"classes":49157,"duplicates":0,"errors":1,"census":false'

run minclue catalog mine public
expect_status 0
expect_out ""

# From an empty board, on all cores.
minclue catalog mine --limit 200 --time-limit 0 --quiet >mined
run minclue catalog verify --engine sat mined
expect_out 200
run minclue catalog verify --quiet <(cat public mined)
expect_out 49158

# Installing, from the list as it is published.
list=$MINCLUE_SHARED/corpora/17-clue.txt
installed=$XDG_DATA_HOME/minclue/catalog
run minclue catalog install - <"$list"
expect_status 0
expect_out ""
expect_err_has "installed as $installed"
expect test "$(stat -c %a "$XDG_DATA_HOME" "$XDG_DATA_HOME/minclue")" = $'700\n700'
cp "$installed" first

# It answers as the list itself does, here with a puzzle that is not built in.
minclue catalog list | cat - public | minclue catalog verify 2>&1 | sed -n 's/^-:\([0-9]*\):.*/\1/p' >known
built_in=$(minclue catalog list | wc -l)
line=$(seq $((built_in + 1)) $((built_in + 49158)) | grep -vxFf known | tail -n 1)
sed -n "$((line - built_in)){s/[1-9]/./;s/[1-9]/./;s/[1-9]/./;s/[1-9]/./;s/[1-9]/./;p}" public >board
run minclue --threads 1 board
expect_status 0
expect test "$(wc -l <<<"$out")" = 5
expect_out "$(XDG_DATA_HOME=$PWD/nothing minclue --threads 1 --catalog public board)"

# Whatever goes wrong, the old file stays and nothing is left beside it.
is_untouched() { cmp first "$installed" && [[ $(ls -A "$XDG_DATA_HOME/minclue") == catalog ]]; }
cat public <(head -n 1 damaged) >spoilt
for file in padded damaged spoilt; do
  run minclue catalog install $file
  expect_status 2
  expect_err_has "nothing was installed"
  expect is_untouched
done
with_small_files() { (ulimit -f 100 && minclue "$@"); }
run with_small_files catalog install public
expect_status 2
expect_err_has "File too large; nothing was installed"
expect is_untouched
XDG_DATA_HOME=$PWD/public/below run minclue catalog install public
expect_status 2
expect_err_has "cannot create $PWD/public/below: Not a directory"

XDG_DATA_HOME='' HOME=$PWD/home run minclue catalog install --json both
expect_out "{\"path\":\"$PWD/home/.local/share/minclue/catalog\",\"installed\":true}"
expect cmp first home/.local/share/minclue/catalog
