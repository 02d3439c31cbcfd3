# shellcheck shell=bash disable=SC2154 # root and cache come from common.sh
# Finds or installs JDK 25 and Maven 3.9, and fetches jars.

readonly maven_version=3.9.16
readonly dependency_plugin=org.apache.maven.plugins:maven-dependency-plugin:3.8.1

is_jdk_25() {
  [[ -x $1/bin/javac ]] && grep -qs '^JAVA_VERSION="25[."]' "$1/release"
}

find_jdk() {
  local candidate on_path=
  if has javac; then
    on_path=$(dirname "$(dirname "$(readlink -f "$(command -v javac)")")")
  fi
  for candidate in "${JAVA_HOME:-}" "$on_path" /usr/lib/jvm/* "$HOME"/.sdkman/candidates/java/* \
    "$cache/jdk-25/lib/jvm"; do
    if is_jdk_25 "$candidate"; then
      printf '%s\n' "$candidate"
      return
    fi
  done
  return 1
}

install_jdk() {
  if has apt-get && apt_install openjdk-25-jdk-headless; then
    return
  fi
  if has micromamba; then
    say "Installing JDK 25 from conda-forge"
    mkdir -p "$cache"
    # Not a cache entry: a conda environment cannot be moved once it is made.
    flock "$cache/jdk-25.lock" micromamba create --yes --quiet --prefix "$cache/jdk-25" \
      --override-channels --channel conda-forge openjdk=25 >&2 </dev/null
  fi
}

need_jdk() {
  local jdk
  if ! jdk=$(find_jdk); then
    install_jdk || true
    jdk=$(find_jdk) ||
      die "install JDK 25 (Eclipse Temurin 25, or openjdk-25-jdk-headless) and set JAVA_HOME to it"
  fi
  export JAVA_HOME=$jdk
}

# An older Maven can fetch a newer one.
fetch_maven() {
  say "Fetching Maven $maven_version"
  need maven:mvn
  cd "$1" || return
  MAVEN_OPTS="${MAVEN_OPTS:-} --sun-misc-unsafe-memory-access=allow" \
    mvn --batch-mode --quiet "$dependency_plugin:copy" -DoutputDirectory=. \
    "-Dartifact=org.apache.maven:apache-maven:$maven_version:tar.gz:bin"
  tar -xf ./*.tar.gz --strip-components=1
  rm ./*.tar.gz
}

# Runs Maven 3.9, which Tycho needs.
maven() {
  local home
  home=$(cached "maven-$maven_version" fetch_maven)
  "$home/bin/mvn" --batch-mode --no-transfer-progress "$@"
}

# fetch_jars DIR GROUP:ARTIFACT:VERSION...
# Copies exactly these jars to DIR/ARTIFACT.jar. Maven's own choice of their dependencies would be stale.
fetch_jars() {
  local dir=$1 coordinates group artifact version
  shift
  say "Fetching $# jars"
  {
    echo '<project><modelVersion>4.0.0</modelVersion><groupId>org.lanescope</groupId>'
    echo '<artifactId>jars</artifactId><version>0</version><dependencies>'
    for coordinates; do
      IFS=: read -r group artifact version <<<"$coordinates"
      echo "<dependency><groupId>$group</groupId><artifactId>$artifact</artifactId>"
      echo "<version>$version</version><exclusions><exclusion><groupId>*</groupId>"
      echo '<artifactId>*</artifactId></exclusion></exclusions></dependency>'
    done
    echo '</dependencies></project>'
  } >"$dir/pom.xml"
  (cd "$dir" && maven --quiet "$dependency_plugin:copy-dependencies" -DoutputDirectory=. -Dmdep.stripVersion)
  rm "$dir/pom.xml"
}

# Prints the folder that holds the jars whose coordinates are on standard input.
jars() {
  local coordinates
  mapfile -t coordinates < <(grep -v -e '^#' -e '^$')
  cached "jars-$(digest <<<"${coordinates[*]}")" fetch_jars "${coordinates[@]}"
}

# Prints the folder that holds the Maven dependencies of a target definition.
jars_of_target() {
  awk -F '[<>]' '$2 ~ /^(groupId|artifactId)$/ { printf "%s:", $3 } $2 == "version" { print $3 }' "$1" | jars
}
