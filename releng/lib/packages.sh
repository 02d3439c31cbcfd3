# shellcheck shell=bash
# Installs Debian packages, or says which ones to install.

has() {
  command -v "$1" >/dev/null
}

# A renamed package, such as libgtk-3-0t64, counts through what it provides.
is_installed() {
  dpkg-query -W -f '${db:Status-Status} ${Package}, ${Provides},\n' |
    grep -E "^installed( | .* )$1[ ,]" >/dev/null
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif has sudo; then
    sudo "$@"
  else
    return 1
  fi
}

apt_install() {
  say "Installing $*"
  as_root apt-get -qq update >&2 || say "The package lists could not be updated."
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq -o DPkg::Lock::Timeout=300 install --no-install-recommends "$@" >&2 </dev/null
}

# need PACKAGE[:COMMAND]...
# A package with a command is not needed when that command is on the PATH, wherever it came from.
# Without apt only the commands can be checked.
need() {
  local item missing=()
  for item; do
    if [[ $item == *:* ]]; then
      has "${item#*:}" || missing+=("${item%%:*}")
    elif has apt-get; then
      is_installed "$item" || missing+=("$item")
    fi
  done
  if ((${#missing[@]} == 0)); then
    return
  fi
  has apt-get || die "install your system's equivalent of these Debian packages: ${missing[*]}"
  apt_install "${missing[@]}" ||
    die "cannot install packages. As root, run: apt-get install ${missing[*]}"
}
