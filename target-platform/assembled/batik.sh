# shellcheck shell=bash
# Wraps Batik, which Maven Central has only as plain jars, as the bundle that the Platform requires.

# wrap_batik DIR JARS
wrap_batik() {
  local content=$1/content jar
  mkdir "$content"
  cd "$content" || return
  for jar in "$2"/*.jar; do
    "$JAVA_HOME/bin/jar" --extract --file "$jar"
  done
  {
    echo 'Bundle-ManifestVersion: 2'
    echo 'Bundle-SymbolicName: org.apache.batik.css'
    echo 'Bundle-Version: 1.19.0'
    echo 'DynamicImport-Package: javax.*,org.w3c.dom,org.w3c.dom.*,org.xml.*'
    printf 'Export-Package: '
    find org/apache/batik org/w3c -name '*.class' -printf '%h\n' | sort -u | tr / . |
      sed -e '/^org.w3c/s/$/;version="1.3.0"/' -e '2,$s/^/ /' -e '$!s/$/,/'
  } >META-INF/MANIFEST.MF
  "$JAVA_HOME/bin/jar" --create --file ../org.apache.batik.css.jar --manifest META-INF/MANIFEST.MF .
  cd .. && rm -r "$content"
}
