# shellcheck shell=bash
# shellcheck disable=SC2034 # some variables are for the scripts that source this one
# Sourced by scripts/benchmark-*: makes boards, times programs side by side, and prints the rows.
# The script sets `usage` and `default_runs` first, calls `begin "$@"`, and ends with `finish`.
set -euo pipefail
export LC_ALL=C
unset MINCLUE_CATALOG
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

common_usage="ROWS is an extended regular expression that picks rows by name. A wrong answer makes the exit
status 1. From the environment:
  MINCLUE  the program to measure; by default this tree is built
  PEER     another build, timed in alternation; the speed-up is its time over ours
  RUNS     each time is the best of so many (default ${default_runs:?}); a run under 0.3 s is repeated
           for that long, and its mean counts as one
  CLOCK    wall (the default) or cpu, which suffers less from other work; rows on threads use wall
  SEED     picks the boards (default 1)
  TRIAL    if set, every row is cut to a moment's work, to test the script itself"

build=${MINCLUE_BUILD:-$root/build}
minclue=${MINCLUE:-$build/minclue}
generator=$build/benchmarks/boards
seed=${SEED:-1} runs=${RUNS:-$default_runs} clock=${CLOCK:-wall} trial=${TRIAL:-}
least_micros=300000
[[ -z $trial ]] || runs=1 least_micros=0

arguments=()    # the script's own, less the outside solvers
programs=()     # ours, then the peer
solver_names=() # outside solvers
solver_commands=()
rules=() # the flags that the boards in hand need
pattern='' row_count=0 fault_count=0 faults='' cache=''

refuse() {
  printf '%s\n%s\n' "${usage:?}" "$common_usage" >&2
  die "$@"
}

# build_target TARGET FILE
build_target() {
  need "${build_tools[@]}"
  if [[ ! -x $2 ]]; then
    say "building $2"
    configure "$build"
  fi
  compile "$build" "$1"
}

begin() {
  local argument program
  for argument; do
    if [[ $argument == -h || $argument == --help ]]; then
      printf '%s\n%s\n' "$usage" "$common_usage"
      exit
    elif [[ $argument =~ ^([[:alnum:]][[:alnum:]_-]*)=([^=].*)$ ]]; then
      solver_names+=("${BASH_REMATCH[1]}") solver_commands+=("${BASH_REMATCH[2]}")
    else
      arguments+=("$argument")
    fi
  done
  [[ $runs =~ ^[1-9][0-9]*$ && $seed =~ ^[0-9]+$ ]] || refuse "RUNS or SEED is not a proper number"
  [[ $clock == wall || $clock == cpu ]] || refuse "CLOCK is wall or cpu"
  if ! has_file; then
    ((${#arguments[@]} <= 1)) || refuse "no such file: ${arguments[0]}"
    pattern=${arguments[0]-}
  fi
  need time jq
  [[ -n ${MINCLUE:-} ]] || build_target minclue "$minclue"
  programs=("$minclue" ${PEER:+"$PEER"})
  for program in "${programs[@]}"; do
    has_command "$program" || die "not a program: $program"
  done
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  # A catalogue that the user has installed would change what is measured.
  export XDG_DATA_HOME=$scratch/nothing-installed
}

has_file() { [[ -f ${arguments[0]-} ]]; }
wanted() { [[ $1 =~ $pattern ]]; }

finish() {
  ((row_count)) || refuse "no row matches: ${arguments[*]}"
  ((fault_count)) || return 0
  say "wrong answers in $fault_count of $row_count rows"
  exit 1
}

# ---- Boards ----
# The boards in hand are the lines of $scratch/boards. $scratch/cases has each with what is known of
# it: a solution, the number of solutions, and two bounds on the hints; `-` where it is not known.

take_cases() {
  cat >"$scratch/cases"
  cut -f1 "$scratch/cases" >"$scratch/boards"
}

prepare_cache() {
  [[ -z $cache ]] || return 0
  build_target boards "$generator"
  cache=$build/benchmarks/cache/$(cksum <"$generator" | cut -d' ' -f1)-$seed
  mkdir -p "$cache"
}

# set_rules GENERATOR_ARGUMENT...
set_rules() {
  rules=()
  [[ ! " $* " =~ \ -b\ ([0-9x]+) ]] || rules+=(--box "${BASH_REMATCH[1]}")
  [[ " $* " != *" -x "* ]] || rules+=(--variant x)
}

# generate COUNT GENERATOR_ARGUMENT...
generate() {
  [[ -z $trial ]] || set -- 1 "${@:2}"
  prepare_cache
  local file=$cache/${*// /_}
  if [[ ! -f $file ]]; then
    "$generator" -s "$seed" -n "$@" | tail -n +2 >"$file.$$"
    mv "$file.$$" "$file"
  fi
  set_rules "$@"
  take_cases <"$file"
}

# generate_minimum MINIMUM COUNT GENERATOR_ARGUMENT...: the first boards that need just so many
# hints. That is a fact about a board, so every sound build picks the same ones. The peer picks, if
# there is one, as the build that is not on trial.
generate_minimum() {
  local minimum=$1 count=$2 board solution solutions bound found
  if [[ -n $trial ]]; then
    generate "${@:2}"
    return
  fi
  prepare_cache
  local file="$cache/minimum $*"
  if [[ ! -f $file ]]; then
    say "picking boards of '${*:3}' with a minimum of $minimum; this is done once"
    generate $((50 * count)) "${@:3}"
    while ((count)) && read -r board solution solutions _; do
      "${programs[-1]}" hints --json --exhaustive --threads 1 --time-limit 60 "${rules[@]}" \
        <<<"$board" >"$scratch/answer" 2>/dev/null || (($? == 3)) || die "failed on $board"
      read -r bound found < <(jq -r '"\(.lower_bound // 0) \(.hints | length)"' "$scratch/answer")
      ((bound == found || bound > minimum)) ||
        say "a board was left undecided, so a faster machine may pick others for '${*:3}'"
      ((bound == minimum && found == minimum)) || continue
      printf '%s\t%s\t%s\t%s\t%s\n' "$board" "$solution" "$solutions" "$minimum" "$minimum"
      count=$((count - 1))
    done <"$scratch/cases" >"$scratch/picked"
    ((count == 0)) || die "too few boards of '${*:3}' need $minimum hints"
    cp "$scratch/picked" "$file.$$"
    mv "$file.$$" "$file"
  fi
  set_rules "$@"
  take_cases <"$file"
}

table_usage="TABLE is tab-separated. Its header names board (or grid, for an empty board with that solution),
lower and upper (or minimum), and perhaps box and solution. CONDITION is an awk expression in row,
givens, lower, upper and any other column, such as 'givens >= 19'. Without a peer, RUNS is 1."

# each_table_row FUNCTION DEFAULT_CONDITION: for the arguments TABLE [CONDITION [FLAG...]], takes
# each board in hand and calls FUNCTION NAME FLAG....
each_table_row() {
  local table=${arguments[0]} condition=${arguments[1]:-$2} flags=("${arguments[@]:2}")
  local columns name box known
  [[ -n ${PEER:-} || -n ${RUNS:-} || -n ${solver_names[*]} ]] || runs=1 least_micros=0
  columns=$(head -n 1 "$table" | tr '\t' '\n' |
    awk '/^[a-z_]+$/ { printf "%s = $%d; ", $0, NR }')
  [[ " $columns" =~ \ (board|grid)\ = && " $columns" =~ \ (lower|minimum)\ = ]] ||
    refuse "$table lacks a column"
  awk -F'\t' -v OFS='\t' -v box=- -v solution=- 'NR > 1 {
      '"$columns"'
      if (grid != "") { solution = board = grid; gsub(/./, ".", board) }
      if (minimum != "") lower = upper = minimum
      gsub(/0/, ".", board)
      row = NR - 1; givens = gsub(/[^.]/, "&", board)
      if (lower != "-" && ('"$condition"')) print "row-" row, box, board, solution, "-", lower, upper
    }' "$table" >"$scratch/table"
  while IFS=$'\t' read -r -u 3 name box known; do
    rules=()
    [[ $box == - ]] || rules+=(--box "$box")
    [[ ! ${flags[*]} =~ --box[\ =]([0-9x]+) ]] || rules+=(--box "${BASH_REMATCH[1]}")
    [[ ! ${flags[*]} =~ --variant[\ =]x ]] || rules+=(--variant x)
    take_cases <<<"$known"
    "$1" "$name" "${flags[@]}"
  done 3<"$scratch/table"
}

# ---- Timing ----
# Contenders are numbered: ours is 0, then come the peer and the outside solvers. A race leaves the
# output of the first run of each in $scratch/out.NUMBER, and fills these.
micros=() kilobytes=() statuses=()
# While this is set, the outside solvers race too, with it in place of {} in their commands.
solver_limit=
# The input is piped this many times over, if more than once.
feeds=1

repeat() {
  local round
  for ((round = 0; round < $1; round++)); do cat "$2"; done
}

# run_once INPUT COMMAND...
run_once() {
  if ((feeds > 1)); then repeat "$feeds" "$1" | "${@:2}"; else "${@:2}" <"$1"; fi
}

# take_sample NUMBER INPUT COMMAND...: only a first run is metered and its output kept, so that the
# others wait for no disk.
take_sample() {
  local number=$1 input=$2 count=0 status=0 start elapsed user system TIMEFORMAT='%3U %3S'
  shift 2
  {
    start=${EPOCHREALTIME/./}
    time while ((count == 0 || elapsed < least_micros)); do
      if [[ -z ${statuses[number]-} ]]; then
        run_once "$input" env time -q -f %M -o "$scratch/peak.$number" "$@" \
          >"$scratch/out.$number" || status=$?
        statuses[number]=$status
      else
        run_once "$input" "$@" >/dev/null || status=$?
      fi 2>&4
      elapsed=$((${EPOCHREALTIME/./} - start)) count=$((count + 1))
      ((status <= 1 || status == 3)) || break
    done
  } 2>"$scratch/time" 4>"$scratch/errors"
  if ((status > 1 && status != 3)); then
    tail -n 5 "$scratch/errors" >&2
    die "exit status $status from: $*"
  fi
  if [[ $clock == cpu ]]; then
    read -r user system <"$scratch/time"
    elapsed=$(((10#${user/./} + 10#${system/./}) * 1000))
  fi
  elapsed=$((elapsed / count + 1))
  ((elapsed > ${micros[number]-$elapsed})) || micros[number]=$elapsed
  kilobytes[number]=$(<"$scratch/peak.$number")
}

# race INPUT COMMAND ARGUMENT...: on one thread, unless the arguments say otherwise. In them, {}
# stands for the contender's number. The order turns round each time, so that none is always first.
race() {
  local input=$1 command=$2 count=${#programs[@]} round turn number words
  shift 2
  [[ -z $solver_limit ]] || count=$((count + ${#solver_names[@]}))
  micros=() kilobytes=() statuses=()
  rm -f "$scratch"/out.*
  for ((round = 0; round < runs; round++)); do
    for ((turn = 0; turn < count; turn++)); do
      number=$((round % 2 ? count - 1 - turn : turn))
      if ((number < ${#programs[@]})); then
        words=("${programs[number]}" "$command" --threads 1 "${rules[@]}" "${@//\{\}/$number}")
      else
        eval "words=(${solver_commands[number - ${#programs[@]}]//\{\}/$solver_limit})"
      fi
      take_sample "$number" "$input" "${words[@]}"
    done
  done
}

# race_each COMMAND ARGUMENT...: a race for each board in hand, with its solution in
# $scratch/solution. It leaves the totals, the joined output, and the extremes in `spread`.
race_each() {
  local count board solution number total=() peak=() slowest=0 worst=-1 ratio
  count=$(wc -l <"$scratch/cases")
  local least_micros=$((least_micros / count))
  rm -f "$scratch"/joined.*
  while read -r -u 5 board solution _; do
    echo "$board" >"$scratch/board"
    echo "$solution" >"$scratch/solution"
    race "$scratch/board" "$@"
    for number in "${!micros[@]}"; do
      total[number]=$((${total[number]-0} + micros[number]))
      ((kilobytes[number] < ${peak[number]-0})) || peak[number]=${kilobytes[number]}
      cat "$scratch/out.$number" >>"$scratch/joined.$number"
    done
    ((micros[0] < slowest)) || slowest=${micros[0]}
    ratio=$((1000 * ${micros[1]-0} / micros[0]))
    ((worst >= 0 && ratio > worst)) || worst=$ratio
  done 5<"$scratch/cases"
  micros=("${total[@]}") kilobytes=("${peak[@]}") spread=
  for number in "${!micros[@]}"; do mv "$scratch/joined.$number" "$scratch/out.$number"; done
  ((count > 1)) || return 0
  printf -v spread '; slowest %.3f s' "${slowest}e-6"
  [[ -z ${PEER:-} ]] || printf -v spread '%s, least speed-up %.2f' "$spread" "${worst}e-3"
}

# with_two_threads 'OUR_ARGUMENTS' FUNCTION ARGUMENT...: calls the function with a last flag for two
# threads. Our program on one thread joins its races, in place of the outside solvers.
with_two_threads() {
  local clock=wall solver_limit=2 solver_names=("one thread")
  local solver_commands=("${minclue@Q} $1 --threads 1")
  "${@:2}" --threads 2
}

# ---- Reporting ----

# wrong NUMBER CAUSE: fails the row in hand.
wrong() {
  local names=(minclue ${PEER:+peer} "${solver_names[@]}")
  faults+="; WRONG (${names[$1]}): $2"
}

# ratio MICROS MICROS
ratio() { printf '%.2f' "$((10000 * $1 / $2))e-4"; }

print_header() {
  printf '%-22s %9s %7s' row "${CLOCK:-wall} s" MB
  [[ -z ${PEER:-} ]] || printf ' %9s %7s %8s' 'peer s' MB speed-up
  printf '  %s\n' notes
}

# report NAME NOTES: the row of the last race.
report() {
  local number notes=$2
  ((row_count++)) || print_header
  printf '%-22s' "$1"
  for number in "${!micros[@]}"; do
    if ((number < ${#programs[@]})); then
      printf ' %9.4f %7.1f' "${micros[number]}e-6" "$((kilobytes[number] * 1000 / 1024))e-3"
    else
      printf -v notes '%s; %s %.4f s, speed-up %s' "$notes" \
        "${solver_names[number - ${#programs[@]}]}" "${micros[number]}e-6" \
        "$(ratio "${micros[number]}" "${micros[0]}")"
    fi
  done
  [[ -z ${PEER:-} ]] || printf ' %8s' "$(ratio "${micros[1]}" "${micros[0]}")"
  printf '  %s%s\n' "$notes" "$faults"
  [[ -z $faults ]] || fault_count=$((fault_count + 1))
  faults=
}

# ---- Judging hints ----

# The limit is for boards of an unlucky seed; a row in which it strikes is not all proven.
hints_flags=(--json --time-limit 60)
[[ -z $trial ]] || hints_flags=(--json --time-limit 0.05)

# judge_hints any|keep: holds the JSON of the last race against the cases, the other program and
# PicoSAT, and describes our answers in `outcome`. With `keep`, the known solution must be the one.
judge_hints() {
  local number cause
  for number in "${!programs[@]}"; do
    jq -r '[.lower_bound // 0, (.hints | length), .proven // false, .basis // "-", .puzzle // "-",
      .solution // "-"] | @tsv' "$scratch/out.$number" >"$scratch/answers.$number" ||
      wrong "$number" "not JSON"
  done
  for number in "${!programs[@]}"; do
    cause=$(paste "$scratch/cases" "$scratch/answers.$number" \
      "$scratch/answers.$((${#programs[@]} - 1 - number))" |
      awk -F'\t' -v which="$1" -v trial="$trial" '
        # It reads on, since leaving early would break the pipe.
        function fail(cause) { if (!failed++) print "board " NR " " cause }
        function within(part, whole,   i) {
          for (i = length(part); i > 0; i--)
            if (substr(part, i, 1) != "." && substr(part, i, 1) != substr(whole, i, 1)) return 0
          return length(part) == length(whole)
        }
        NF != 17 || $10 == "-" && !trial { fail("has no answer") }
        $10 == "-" { next }
        { board = $1; lower = $4; upper = $5; bound = $6; found = $7; puzzle = $10; solution = $11 }
        found < lower || bound > upper { fail("contradicts its known bounds") }
        found < $12 { fail("has fewer hints than a lower bound from one of the programs") }
        ($8 == "true") != (found == bound) { fail("is proven or not, against its bounds") }
        !within(board, puzzle) || !within(puzzle, solution) { fail("has lost a digit") }
        gsub(/\./, "", board) - gsub(/\./, "", puzzle) != found { fail("has miscounted hints") }
        which == "keep" && solution != $2 { fail("has another solution") }')
    [[ -z $cause ]] || wrong "$number" "$cause"
    awk '$5 != "-" { print $5 }' "$scratch/answers.$number" >"$scratch/puzzles"
    [[ ! -s $scratch/puzzles ]] ||
      "$minclue" check --threads 1 --engine sat "${rules[@]}" "$scratch/puzzles" &>/dev/null ||
      wrong "$number" "a puzzle is not unique"
  done
  outcome=$(paste "$scratch/cases" "$scratch/answers.0" | awk -F'\t' '
    { proven += $8 == "true"; if (NR == 1 || $7 < least) least = $7; if ($7 > most) most = $7 }
    { board = $1; lower = $4; upper = $5; bound = $6; found = $7; basis = $9 }
    END {
      if (NR > 1) {
        printf "%d of %d proven, with %s hints", proven, NR, least < most ? least " to " most : least
        exit
      }
      printf "%d givens, known %d..%d, found %d..%d by %s", gsub(/[^.]/, "", board), lower, upper,
        bound, found, basis
      if (found > upper || bound < lower) printf ", wider"
      else if (found < upper || bound > lower) printf ", tighter"
    }')
}
