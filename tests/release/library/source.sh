#!/usr/bin/env bash
# Usage: source.sh PROGRAM CLIENT
# The same client, compiled with today's header, prints the same.
client=$(realpath "${2:?}")
transcript_name=library
# shellcheck source=tests/release/support.bash
source "$(dirname "$0")/../support.bash"

client() { "$client"; }
pin client
