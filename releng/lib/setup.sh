# shellcheck shell=bash
# Loads the library for a command of releng/, and names the packages that each job needs.

lib=$(dirname "${BASH_SOURCE[0]}")
source "$lib/common.sh"
source "$lib/packages.sh"
source "$lib/java.sh"
source "$lib/target.sh"

# shellcheck disable=SC2034 # each command picks from these
readonly \
  native_packages=(gcc:gcc libc6-dev make:make) \
  hip_packages=(clang-19:clang++-19 clang-tools-19 lld-19:ld.lld-19 libamdhip64-dev rocm-device-libs) \
  fixture_packages=(llvm-19:llvm-objdump-19 clang-22:clang++-22 clang-tools-22 lld-22:ld.lld-22
    llvm-22:llvm-objdump-22 python3-numpy gdb:gdb) \
  desktop_packages=(libgtk-3-0 fonts-dejavu-core adwaita-icon-theme) \
  headless_packages=(xvfb:xvfb-run xauth:xauth openbox:openbox)

# The engine runs this command only when it needs ROCdbgapi and has found no other.
offer_dbgapi() {
  export LANESCOPE_DBGAPI_PROVIDER=$root/releng/dbgapi
}

# Prints the comment at the top of the running script.
usage() {
  sed -n '2,/^$/s/^# \?//p' "$0"
}

# For an argument that the command does not know itself.
help_or_refuse() {
  if [[ $1 == -h || $1 == --help ]]; then
    usage
    exit
  fi
  usage >&2
  die "unknown argument: $1"
}

# Builds share the checkout's target folders, so a second one waits. The lock ends with this shell.
lock_checkout() {
  exec 8<"$root/releng"
  if ! flock --nonblock 8; then
    say "Waiting for another build of this checkout"
    flock 8
  fi
}

# list_sources FORMAT PATH...
# Prints the files under these paths of the checkout as find does, leaving out what builds write.
list_sources() {
  (cd "$root" && find "${@:2}" -regextype posix-extended \
    \( -regex '([^/]+/){1,2}(target|bin|src-gen)' -o -name '.?*' \) -prune -o -type f -printf "$1")
}

# Prints a hash of the files under these paths. They are read only if one has been touched.
hash_sources() {
  local memo stamp known=() hash
  memo=$cache/hashes/$(digest <<<"$root $*")
  stamp=$(list_sources '%p %s %C@\n' "$@" | digest)
  [[ ! -f $memo ]] || mapfile -t known <"$memo"
  if [[ ${known[0]:-} == "$stamp" && -n ${known[1]:-} ]]; then
    hash=${known[1]}
  else
    hash=$(list_sources '%p\0' "$@" | LC_ALL=C sort -z | (cd "$root" && xargs -0 sha256sum) | digest)
    mkdir -p "$cache/hashes"
    printf '%s\n' "$stamp" "$hash" >"$memo"
  fi
  printf '%s\n' "$hash"
}

# forget_old ENTRY
# Marks the cache entry KIND-HASH as used, and keeps only the last few of its kind.
forget_old() {
  local old kind=${1##*/}
  touch "$1"
  find "$cache" -mindepth 1 -maxdepth 1 -type d -name "${kind%-*}-????????????" -printf '%T@ %p\0' |
    sort -zrn | tail -zn +9 | cut -zd ' ' -f 2- | while IFS= read -rd '' old; do
    rm -rf "$old" "$old.lock"
  done
}
