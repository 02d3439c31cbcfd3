#!/bin/sh
# Lanescope's command line. It may be called through a symbolic link.

lanescope_home=$(dirname "$(dirname "$(readlink -f "$0")")")
lanescope_java=$lanescope_home/runtime/bin/java
if [ ! -e "$lanescope_java" ]; then
  lanescope_java=${JAVA_HOME:+$JAVA_HOME/bin/}java
  if ! "$lanescope_java" -version 2>&1 </dev/null | grep -Eq 'version "(2[5-9]|[3-9][0-9])'; then
    echo "lanescope: this copy has no Java runtime of its own. Set JAVA_HOME to Java 25 or newer." >&2
    exit 1
  fi
fi

# Java cannot name a file with an accent unless the locale's encoding is UTF-8.
if [ "$(locale charmap 2>&1)" != UTF-8 ]; then
  export LC_ALL=C.UTF-8
fi

exec "$lanescope_java" "@$lanescope_home/lib/jvm.options" -cp "$lanescope_home/lib/*" \
  org.lanescope.cli.Main "$@"
