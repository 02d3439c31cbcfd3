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

# need_idle SERVICE PACKAGE
# For a server that tests start by themselves. Debian would start the system's service of that name
# on installation, and at every boot. One that is installed already is left as it is.
need_idle() {
  if ! has apt-get || is_installed "$2"; then
    return
  fi
  local policy=/usr/sbin/policy-rc.d
  (
    if [[ ! -e $policy ]]; then
      trap 'as_root rm -f "$policy"' EXIT
      printf '#!/bin/sh\nexit 101\n' | as_root install -m 755 /dev/stdin "$policy" ||
        die "cannot install packages. As root, run: apt-get install $2"
    fi
    need "$2"
    as_root update-rc.d "$1" disable >&2
  )
}

# unpack_unstable CURE PACKAGE[=VERSION]...
# Downloads packages of Debian unstable with an apt state of their own, and unpacks them in ./debian.
unpack_unstable() {
  local advice=$1 mirror package
  shift
  # shellcheck disable=SC2016 # apt expands the field
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep '/debian/$' | tail -n 1) ||
    die "${1%%=*} comes from Debian's archive, which is not among apt's sources. $advice"
  mkdir -p apt/lists/partial apt/cache apt/none
  echo "deb [arch=amd64 signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror unstable main" >apt/sources.list
  local options=(-qq -o "Dir::Etc::SourceList=$PWD/apt/sources.list" -o "Dir::Etc::SourceParts=$PWD/apt/none"
    -o "Dir::State::Lists=$PWD/apt/lists" -o Dir::State::status=/dev/null -o "Dir::Cache=$PWD/apt/cache"
    -o Acquire::Languages=none -o Acquire::Retries=3 -o "APT::Sandbox::User=$(id -un)")
  apt-get "${options[@]}" update || die "cannot read the package list of Debian unstable. $advice"
  for package; do
    apt-get "${options[@]}" download "$package" || die "Debian unstable has no $package. $advice"
    dpkg -x "${package%%=*}"_*.deb debian
  done
}
