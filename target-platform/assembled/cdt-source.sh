# shellcheck shell=bash
# Fetches Debian's source package of CDT 9.9: no Maven registry or binary package has CDT's debugger.

readonly cdt_suite=bullseye
readonly cdt_package=eclipse-cdt=9.9.0-5
readonly cdt_tarball=eclipse-cdt_9.9.0.orig.tar.xz
readonly cdt_sha256=72930352c55ef4beb8ae25cae62c708d37e9cf3663c21d9c1f0c23613d034f93

# Prints the Debian mirror that apt is set up with, unless LANESCOPE_DEBIAN_MIRROR names another.
debian_mirror() {
  if [[ -n ${LANESCOPE_DEBIAN_MIRROR:-} ]]; then
    printf '%s\n' "$LANESCOPE_DEBIAN_MIRROR"
    return
  fi
  # shellcheck disable=SC2016 # apt expands the field
  apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -E '/debian/?$' | sed -n 1p
}

# fetch_cdt_source DIR
# Uses an apt state of its own, so it needs no privileges and changes nothing on the system.
fetch_cdt_source() {
  local state=$1/apt mirror
  has apt-get || die "the assembled target needs apt. Use --eclipse DIR or --p2 instead"
  mirror=$(debian_mirror) ||
    die "apt has no Debian mirror. Set LANESCOPE_DEBIAN_MIRROR to one, or use --eclipse DIR or --p2"
  need debian-archive-keyring
  say "Fetching the source of CDT 9.9"
  mkdir -p "$state/lists/partial" "$state/none"
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $cdt_suite main" \
    >"$state/sources.list"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$state/sources.list" -o "Dir::Etc::SourceParts=$state/none"
    -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state" -o "APT::Sandbox::User=$(id -un)")
  cd "$1" || return
  "${apt[@]}" update
  "${apt[@]}" source --download-only --tar-only "$cdt_package" >/dev/null
  sha256sum --check --quiet <<<"$cdt_sha256  $cdt_tarball"
  rm -r "$state"
}
