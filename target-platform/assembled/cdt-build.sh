# shellcheck shell=bash
# Compiles CDT's bundles, whose sources are the folders of the current folder.

source_folders() {
  local folder
  for folder in src model parser browser templateengine utils utils.ui; do
    if [[ -d $1/$folder ]]; then
      printf '%s\n' "$folder"
    fi
  done
}

# compile_cdt CLASSES COMPILER_JAR PLATFORM_JAR...
compile_cdt() {
  local classes=$1 compiler=$2 bundle folder sources=()
  shift 2
  for bundle in *; do
    for folder in $(source_folders "$bundle"); do
      sources+=("$bundle/${folder}[-d" "$classes/$bundle]")
    done
  done
  "$JAVA_HOME/bin/java" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xmx3g -jar "$compiler" --release 17 \
    -nowarn -proc:none -g -encoding UTF-8 -classpath "$(IFS=: && echo "$*")" "${sources[@]}"
}

# CDT starts processes through this library.
compile_spawner() {
  make --silent -C org.eclipse.cdt.core.linux/library ARCH=x86_64 \
    CFLAGS='-fpic -D_REENTRANT -D_GNU_SOURCE -w -std=gnu89'
}

# package_cdt CLASSES PLUGINS
package_cdt() {
  local bundle folder content
  for bundle in *; do
    content=$1/$bundle
    mkdir -p "$content"
    tar -c -C "$bundle" --exclude='*.java' --exclude='./.*' --exclude=./library . | tar -x -C "$content"
    for folder in $(source_folders "$bundle"); do
      cp -r "$content/$folder/." "$content"
      rm -r "${content:?}/$folder"
    done
    "$JAVA_HOME/bin/jar" --create --file "$2/$bundle.jar" --manifest "$bundle/META-INF/MANIFEST.MF" \
      -C "$content" .
  done
}
