# shellcheck shell=bash disable=SC2034 # the scripts that source this file use its variables
# What every script shares: where things are, messages, and the cache outside the checkout.

set -euo pipefail
shopt -s inherit_errexit

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/lanescope
readonly root cache

# Messages go to standard error, because standard output belongs to results.
say() {
  printf '%s\n' "$*" >&2
}

die() {
  say "error: $*"
  exit 1
}

# Java cannot name a file with an accent unless the locale's encoding is UTF-8.
use_utf8() {
  if [[ $(locale charmap 2>&1) != UTF-8 ]]; then
    export LC_ALL=C.UTF-8
  fi
}

# Prints a short hash of standard input.
digest() {
  sha256sum | cut -c1-12
}

# cached NAME BUILDER [ARG...]
# Prints the path of cache entry NAME, after calling BUILDER DIR [ARG...] if it does not exist yet.
# The entry appears whole or not at all, and a second caller waits for the first.
cached() {
  local entry=$cache/$1 builder=$2
  shift 2
  if [[ ! -d $entry ]]; then
    mkdir -p "$(dirname "$entry")"
    (
      flock 9
      if [[ ! -d $entry ]]; then
        rm -rf "$entry.partial"
        mkdir "$entry.partial"
        "$builder" "$entry.partial" "$@" >&2 </dev/null 9>&-
        mv "$entry.partial" "$entry"
      fi
    ) 9>"$entry.lock"
  fi
  printf '%s\n' "$entry"
}
