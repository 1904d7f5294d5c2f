#!/usr/bin/env bash
# The installed catalogue. Installing itself takes the public list, so shared/catalog.sh has that.
# shellcheck source=tests/command/support.bash
source "$(dirname "$0")/support.bash"

installed=$XDG_DATA_HOME/minclue/catalog
sample=$root/tests/data/catalog.txt
saved=$root/tests/data/catalog-saved-1
printf '123......456......789......%054d\n' 0 >box.txt
printf '11%079d\n' 0 >clash.txt

# What a failed download gives.
refused() {
  run minclue catalog install -
  expect_status 2
  expect_out ""
  expect_err_has "nothing was installed"
  expect_err_has "$1"
  expect test ! -e "$XDG_DATA_HOME"
}
refused "the input is empty" </dev/null
refused "error page" < <(printf '404: Not Found')
refused "error page" <<<'<!DOCTYPE html><html><body>Please sign in</body></html>'
refused "only 12 of the 49158" <"$sample"
refused "only 2 of the 49158" < <(head -c 200 "$sample")
expect_err_has "-:3:"

# The checksum as the manual describes it, written apart from the program's.
mix() {
  ((sum ^= $1, sum = (sum ^ (sum >> 30 & 0x3FFFFFFFF)) * 0xBF58476D1CE4E5B9,
    sum = (sum ^ (sum >> 27 & 0x1FFFFFFFFF)) * 0x94D049BB133111EB, sum ^= sum >> 31 & 0x1FFFFFFFF, 1))
}
sealed() {
  local sum whole word
  sum=$(wc -c <"$1")
  whole=$((sum / 8 * 8))
  for word in $(od -An -v -td8 --endian=little -N $whole "$1") $(od -An -v -tu1 -j $whole "$1"); do
    mix "$word"
  done
  cat "$1"
  printf 'checksum %016x\n' "$sum"
}
packed() { sed -n 's/^"\(.*\)",$/\1/p' "$@"; }
cat <(printf 'minclue catalog 1\ncensus 0\n') <(packed "$root/tests/data/catalog-packed-1.inc") >body
expect cmp <(sealed body) "$saved"

# A stand-in for the list: the built-in puzzles over again. A full box fits in no real puzzle either.
printf 'minclue catalog 1\ncensus 1\n' >body
packed "$root"/src/catalog/built_in.{inc,inc} | sed -n 1,49158p >>body
sealed body >census
mkdir -p "$XDG_DATA_HOME/minclue"
cp census "$installed"
for flags in "" "--catalog $sample"; do
  read -ra words <<<"$flags"
  interrupt_at '9 ' --json "${words[@]}" box.txt
  expect_out_has '"lower_bound":9,"proven":false,"basis":"17-clue-census"'
  expect test "$(grep -c curl <<<"$err")" = 0
done
run minclue --catalog clash.txt box.txt
expect_status 2

# A bad file gets one warning, and only from a board that would use it.
warns() {
  run minclue clash.txt clash.txt
  expect_status 1
  expect test "$(grep -c "^minclue: warning: going on without $installed: .*$1" <<<"$err")" = 1
  expect_err_has "minclue catalog install -"
}
head -c 500000 census >"$installed"
warns damaged
: >"$installed"
warns damaged
sed '1s/1/2/' census >"$installed"
warns "needs a newer minclue"
sed '3s/7/8/' census >"$installed"
warns damaged
interrupt_at '' --json box.txt
expect_out_has '"basis":"no-16-clue-theorem"'
expect_err_has 'The public list'
for arguments in "$root/examples/draft.txt" "--exhaustive clash.txt" "--variant x clash.txt" \
  "solve clash.txt"; do
  read -ra words <<<"$arguments"
  run minclue "${words[@]}"
  expect test -n "$out" -a -z "$err"
done
rm "$installed"
mkfifo "$installed"
warns damaged

run minclue catalog uninstall now
expect_status 2
run minclue catalog uninstall
expect_status 0
expect_err_has "Removed $installed"
expect test ! -e "$XDG_DATA_HOME/minclue" -a -d "$XDG_DATA_HOME"
run minclue catalog uninstall --json
expect_status 0
expect_out "{\"path\":\"$installed\",\"removed\":false}"

# An unset, empty or relative XDG_DATA_HOME means the default folder.
default=$PWD/home/.local/share/minclue
for setting in -uXDG_DATA_HOME XDG_DATA_HOME= XDG_DATA_HOME=data; do
  mkdir -p "$default"
  : >"$default/catalog"
  run env "$setting" HOME="$PWD/home" "$program" clash.txt
  expect_err_has "$default/catalog"
  run env "$setting" HOME="$PWD/home" "$program" catalog uninstall
  expect test ! -e "$default"
done
homeless() { env -u XDG_DATA_HOME -u HOME "$program" "$@"; }
run homeless clash.txt
expect test "$out" = '!!' -a -z "$err"
run homeless catalog install "$sample"
expect_status 2
expect_err_has "set HOME or XDG_DATA_HOME"
