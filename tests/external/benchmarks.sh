#!/usr/bin/env bash
# The benchmark scripts run, keep their boards, and catch a wrong answer. No time is looked at.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
unset PEER SEED RUNS CLOCK LIST
export MINCLUE=$program MINCLUE_BUILD=$scratch/build TRIAL=1

benchmark() { "$root/scripts/benchmark-$1" "${@:2}"; }
boards() { build/benchmarks/boards "$@"; }

# passes ROWS SCRIPT ARGUMENT...
passes() {
  run benchmark "${@:2}"
  expect_status 0
  expect test "$(wc -l <<<"$out")" = $(($1 + 1))
}

passes 4 corpora 'threads-17|sat|long-1m|count-6x6'
passes 2 hints 'givens-25|threads'
passes 1 solution 9x9x
passes 2 reach 'givens-20|two-bands'
expect_out_has '54 givens'
passes 2 catalog 'beyond|verify'
passes 6 data-sets 'repair|canon-17|duplicates-1m|rate-17|minimal'
passes 2 making 'trim-17|generate-plain'
TRIAL='' RUNS=1 passes 2 certificates minimum-1

printf 'count\tlink\n2\t%s\n' "$(<"$root/examples/variant.txt")" >puzzles.tsv
sed '1s/count/minimum\tsets/; 2s/^2/2\t459/' puzzles.tsv >drafts.tsv
passes 1 variants windoku
passes 1 variants puzzles.tsv
passes 2 variants drafts.tsv

# Boards from files, with a peer and an outside solver.
boards -n 2 -b 2x3 -l 2 puzzle 9 >table.tsv
boards -n 2 seventeen 0 | tail -n +2 | cut -f1 >corpus.txt
PEER=$program passes 2 hints table.tsv
passes 1 solution table.tsv 'row == 2'
PEER=$program passes 1 corpora corpus.txt "outside=${program@Q} count --limit {}"
expect_out_has 'least speed-up'
expect_out_has '; outside '

# fails SED_SCRIPT SCRIPT ARGUMENT...: a peer whose output is so edited is caught.
fails() {
  printf '#!/usr/bin/env bash\n%q "$@" | sed %q\n' "$program" "$1" >liar
  chmod +x liar
  PEER=$scratch/liar run benchmark "${@:2}"
  expect_status 1
  expect_out_has 'WRONG (peer)'
}
fails s/unique/multiple/ corpora check-17-clue
# A table's boards escape the trial's short time limit, which might leave no answer to judge.
fails 's/"lower_bound":/&9/' hints table.tsv

fails s/1/2/ data-sets canon-17
fails 's/[1-9]/./' making trim-17
fails s/multiple/unique/ variants puzzles.tsv
fails 's/"lower_bound":/&9/' variants drafts.tsv

run benchmark hints no-such-row
expect_status 2

# Figures can be compared across releases only while a seed keeps its boards.
every_kind() {
  boards -b 5x5 -x givens 300
  boards -b 3x4 -l 2 -c 2 puzzle 20
  boards -s 2 hard 20
  boards -b 2x3 ambiguous 100
  boards -n 50 seventeen 3
}
run cksum < <(every_kind)
expect_out '395926050 10789'
