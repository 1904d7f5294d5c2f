# shellcheck shell=bash
# Sourced by the scripts that build: installs what is missing, and builds without chatter.
# Standard input and output are left to the caller.

root=$(cd -P "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)

say() { echo "${0##*/}: $*" >&2; }

die() {
  say "$@"
  exit 2
}

# quietly COMMAND...: its output is shown only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1 </dev/null) && return
  printf '%s\n' "$output" >&2
  die "failed: $*"
}

has_command() { type -P "$1" >/dev/null; }

has_header() {
  local flags
  read -ra flags <<<"${CFLAGS-}"
  "${CC:-cc}" "${flags[@]}" -E -x c - <<<"#include <$1>" &>/dev/null
}

# Whether what a Debian package provides is here, however it was installed.
is_present() {
  case $1 in
  gcc) has_command "${CC:-cc}" ;;
  libc6-dev) has_header stdio.h ;;
  picosat) has_header picosat/picosat.h || has_header picosat.h ;;
  libyajl-dev) has_header yajl/yajl_parse.h ;;
  libexpat1-dev) has_header expat.h ;;
  libcsv-dev) has_header csv.h ;;
  zlib1g-dev) has_header zlib.h ;;
  libcmocka-dev) has_header cmocka.h ;;
  *) has_command "$1" || [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>&1) == installed ]] ;;
  esac
}

# need PACKAGE...
need() {
  local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=120)
  for package; do
    is_present "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  has_command apt-get || die "please install your system's packages for: ${missing[*]}"
  if ((EUID != 0)); then
    has_command sudo || die "as root, please run: apt-get install ${missing[*]}"
    apt=(sudo "${apt[@]}")
  fi
  say "installing ${missing[*]} with ${apt[0]/#env/apt-get}"
  # One unreachable source fails the update, though the lists that we need may be in place.
  "${apt[@]}" update -qq >&2 </dev/null || say "apt-get update failed; trying the lists at hand"
  quietly "${apt[@]}" install -y --no-install-recommends "${missing[@]}"
}

# shellcheck disable=SC2034 # for the scripts that source this one
build_tools=(gcc libc6-dev make cmake picosat libyajl-dev libexpat1-dev libcsv-dev zlib1g-dev)

# configure DIRECTORY [CMAKE_OPTION...]
configure() { quietly cmake -S "$root" -B "$@"; }

# compile DIRECTORY [TARGET...]
compile() { quietly cmake --build "$1" --parallel "$cores" ${2:+--target "${@:2}"}; }

# run_tests DIRECTORY [CTEST_OPTION...]: finding no tests is a failure.
run_tests() { (cd "$1" && ctest --no-tests=error --output-on-failure --parallel "$cores" "${@:2}"); }
