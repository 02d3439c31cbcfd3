# shellcheck shell=bash disable=SC2154 # root comes from common.sh
# Builds the engine alone. It needs nothing of Eclipse, so javac does in seconds what Tycho would
# need the whole target platform for.

# Prints the folders of the command line's bundle, of all that it requires, and of their fragments.
engine_bundles() {
  (cd "$root" && awk '
    FNR == 1 { split(FILENAME, path, "/"); bundle = path[2] }
    /^[^ ]/ { header = $1 }
    match($0, /org\.lanescope[a-z0-9_.]*/) {
      other = substr($0, RSTART, RLENGTH)
      if (header == "Require-Bundle:") needs[bundle] = needs[bundle] " " other
      if (header == "Fragment-Host:") needs[other] = needs[other] " " bundle
    }
    function visit(name,   list, count, i) {
      if (seen[name]++) return
      print "bundles/" name
      count = split(needs[name], list, " ")
      for (i = 1; i <= count; i++) visit(list[i])
    }
    END { visit("org.lanescope.cli") }' bundles/*/META-INF/MANIFEST.MF)
}

# build_engine DIR BUNDLE_FOLDER...
# Leaves the engine and its libraries in DIR, as jars.
build_engine() {
  local out=$1 bundle libraries sources
  shift
  say "Building the engine"
  need "${native_packages[@]}"
  libraries=$(jars_of_target "$root/target-platform/libraries.target")
  cp "$libraries"/*.jar "$out"
  cd "$out" || return
  mkdir classes
  for bundle; do
    if [[ -d $root/$bundle/src ]]; then
      cp -r "$root/$bundle/src/." classes
    fi
    if [[ -d $root/$bundle/model ]]; then
      "$root/releng/generate-model" classes
      # In Eclipse, EMF comes with the Platform.
      libraries=$(grep -E ':org.eclipse.emf.(common|ecore):' "$root/$bundle/model/generator-jars.txt" | jars)
      cp "$libraries"/*.jar .
    fi
    if [[ -d $root/$bundle/native ]]; then
      cp -r "$root/$bundle/native" native
      make --silent -C native OUT=../classes/lanescope-hip
      rm -r native
    fi
  done
  mapfile -t sources < <(find classes -name '*.java')
  "$JAVA_HOME/bin/javac" -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -g -proc:none -cp '*' "${sources[@]}"
  rm "${sources[@]}"
  "$JAVA_HOME/bin/jar" --create --no-compress --file lanescope.jar -C classes .
  rm -r classes
}

# Prints the folder of the engine's jars, after building them if a source has changed.
current_engine() {
  local folders key built
  mapfile -t folders < <(engine_bundles)
  key=$(hash_sources "${folders[@]}" target-platform/libraries.target releng/lib/engine.sh)
  built=$(cached "engine-$key" build_engine "${folders[@]}")
  forget_old "$built"
  printf '%s\n' "$built"
}
