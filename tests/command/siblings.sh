#!/usr/bin/env bash
# Shards in one folder share their answers, and do no size that is not needed.
# shellcheck source=tests/command/support.bash
source "$(dirname "$0")/support.bash"

draft=$root/examples/draft.txt
sparse=$root/examples/sparse.txt

# has_state FILE SIZE_FINISHED SIZE_OF_ANSWER
has_state() { grep -qs "^progress . $2 " "$1" && grep -qs "^sets [0-9]* $3$" "$1"; }
has_no_answer_of() { ! grep -q "^sets [0-9]* $2$" "$1"; }

# shard I FOLDER FLAG...: the draft needs 3 hints. There are far more shards than cubes of work.
shard() {
  mkdir -p "$2"
  run minclue --threads 2 --exhaustive --method hints --shard "$1/5000" --checkpoint "$2/$1" "${@:3}" "$draft"
  expect_status 0
}

for all in "" --all; do
  shard 5000 "alone$all" $all
  expect has_no_answer_of "alone$all/5000" 3
  mkdir "together$all"
  minclue --exhaustive $all --checkpoint "together$all/whole" "$draft" >/dev/null
  shard 5000 "together$all" $all
done
expect has_state together/5000 '[0-2]' 3
expect has_state together--all/5000 3 3

# What one has learnt it passes on.
rm together/whole
shard 4999 together
expect has_state together/4999 '[0-2]' 3

# Other files, other searches and false answers are passed over.
mkdir -p crowded/folder
mkfifo crowded/pipe
ln -s absent crowded/link
cp "$draft" crowded
minclue --checkpoint crowded/other-flags "$draft" >/dev/null
head -c 600 together/5000 >crowded/cut
sed '0,/^set .*/s//set 0 10 20/' together--all/whole >crowded/false
shard 5000 crowded --all
expect has_no_answer_of crowded/5000 3

# An answer that arrives later is heard too, and saved. PicoSAT alone would take long to find it.
mkdir late
minclue --exhaustive --checkpoint answer "$sparse" >/dev/null
passes_on() {
  has_reported && { [[ -e late/answer ]] || mv answer late; } && has_state late/1 '[0-9]*' 5
}
awaited=^bounds
run signal_when TERM passes_on --progress --threads 1 --exhaustive --engine sat --shard 1/2 \
  --checkpoint late/1 "$sparse"
expect_status 3
expect_err_has "upper bound 5"

# Left to itself, a shard of this board goes by solutions. Beside one by hints, it must not.
board=1974865324.6.5....8.5.7.46.5183.79.6.4.6981577695.13.89.4.65213....14695651239..4
mkdir apart mixed
minclue --shard 2/2 --checkpoint apart/2 <<<$board
expect grep -q '^method 0 [1-9]' apart/2
minclue --shard 1/2 --checkpoint mixed/1 --method hints <<<$board
minclue --shard 2/2 --checkpoint mixed/2 <<<$board
run minclue merge mixed/{1,2}
expect_status 0

# A proof that needs no more shards asks for none.
printf '%081d\n' 0 | minclue --shard 1/2 --checkpoint cited
run minclue merge cited
expect_status 0
expect test -z "$err"
