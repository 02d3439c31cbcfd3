# shellcheck shell=sh
# Starts the engine of version $1, after asking for it if this machine lacks it. $2 is how many
# seconds of silence end the session. RemoteProcess sends this to a shell's standard input.

refuse() {
  echo "$*" >&2
  exit 1
}

# Copies that were not used for a month go, and so do the remains of broken ones.
receive() {
  mkdir -p "$1"
  lanescope_partial=$(mktemp -d "$1/partial.XXXXXX") ||
    refuse "The engine cannot be copied to $1. Set XDG_CACHE_HOME, among the variables on the Remote tab, to a folder that you may write in."
  find "$1" -mindepth 1 -maxdepth 1 -mtime +30 -exec rm -rf {} +
  printf '\n@%s\n' lanescope-absent
  # Of several ranks that share the folder, the first to finish wins.
  read -r lanescope_bytes && head -c "$lanescope_bytes" | tar -xzomf - -C "$lanescope_partial" &&
    mv -T "$lanescope_partial/lanescope" "$1/$2" 2>/dev/null
  rm -rf "$lanescope_partial"
  [ -d "$1/$2" ] || refuse "The engine could not be unpacked in $1. It needs tar, gzip and 100 MB."
}

[ ! -t 0 ] || refuse "The command gives the engine a terminal. Leave out -t or --pty."
[ "${SLURM_STEP_NUM_TASKS:-1}" = 1 ] || refuse "The command starts several tasks. Give srun -N1 -n1."
[ "$(uname -sm)" = "Linux x86_64" ] || refuse "The engine needs Linux on x86-64, not $(uname -sm)."

lanescope_copies=${XDG_CACHE_HOME:-$HOME/.cache}/lanescope/remote
[ -d "$lanescope_copies/$1" ] || receive "$lanescope_copies" "$1"
touch "$lanescope_copies/$1" 2>/dev/null
exec sh "$lanescope_copies/$1/bin/lanescope" serve "$2"
