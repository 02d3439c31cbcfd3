# shellcheck shell=bash disable=SC2154 # root comes from common.sh
# Makes an Eclipse from the target, and installs Lanescope into it as a user would.

readonly feature=org.lanescope.feature.feature.group

# eclipse_command INSTALLATION [JVM_OPTION...]
# Sets the array "eclipse" to the command that starts this installation.
# Maven Central has no native launcher, so Eclipse starts from its launcher jar.
eclipse_command() {
  local launcher=("$1"/plugins/org.eclipse.equinox.launcher_*.jar)
  shift
  eclipse=("$JAVA_HOME/bin/java" --enable-native-access=ALL-UNNAMED "$@" -jar "${launcher[0]}" -nosplash)
}

# build_eclipse DIR
build_eclipse() {
  local product=releng/org.lanescope.ide.product
  say "Making an Eclipse from the target platform"
  "$root/releng/mvn" --quiet -DskipChecks -Pide --projects "releng/org.lanescope.ide.feature,$product" \
    clean package
  cp -a "$root/$product/target/products/org.lanescope.ide/linux/gtk/x86_64/." "$1"
  rm -r "${root:?}/$product/target"
}

# Prints the folder of an Eclipse without Lanescope.
plain_eclipse() {
  local key plain
  key=$(cd "$root" && { describe_target && hash_sources releng/org.lanescope.ide.*; } | digest)
  plain=$(cached "eclipse-$key" build_eclipse)
  forget_old "$plain"
  printf '%s\n' "$plain"
}

# director INSTALLATION ARG...
director() {
  local log
  eclipse_command "$1" -XX:TieredStopAtLevel=1
  log=$("${eclipse[@]}" -data @none -consoleLog -application org.eclipse.equinox.p2.director "${@:2}" 2>&1) ||
    die "the p2 director failed:"$'\n'"$log"
}

# install_lanescope DIR CHECKOUT
# Fills DIR with an Eclipse, whose p2 director then installs the feature from the zipped update site
# that was built in CHECKOUT.
install_lanescope() {
  local plain site=("$2"/update-site/target/org.lanescope.site-*.zip)
  plain=$(plain_eclipse)
  cp -a "$plain/." "$1"
  say "Installing Lanescope from its update site"
  director "$1" -repository "jar:$(file_url "${site[0]}")!/" -installIU "$feature"
}

# uninstall_lanescope DIR
uninstall_lanescope() {
  say "Uninstalling Lanescope"
  director "$1" -uninstallIU "$feature"
}

file_url() {
  printf 'file:%s\n' "$(printf %s "$1" | od -An -v -tx1 | tr ' ' % | tr -d '\n' | sed 's|%2f|/|g')"
}
