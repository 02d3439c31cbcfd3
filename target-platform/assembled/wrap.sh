# shellcheck shell=bash
# Makes bundles of the libraries that Maven Central does not have in the form that the Platform requires.

# unpack_jars JARS
# Unpacks into the current folder. Several jars may list providers of one service.
unpack_jars() {
  local jar service
  mkdir -p META-INF/services providers
  for jar in "$1"/*.jar; do
    "$JAVA_HOME/bin/jar" --extract --file "$jar"
    for service in META-INF/services/*; do
      if [[ -f $service ]]; then
        { cat "$service" && echo; } >>"providers/${service##*/}"
        rm "$service"
      fi
    done
  done
  rmdir META-INF/services
  mv providers META-INF/services
  find . -name module-info.class -delete
}

# wrap DIR JARS NAME VERSION IMPORTS FOLDER=VERSION...
# The bundle exports the packages under those folders.
wrap() {
  local content=$1/content exported
  mkdir "$content"
  cd "$content" || return
  unpack_jars "$2"
  {
    echo 'Bundle-ManifestVersion: 2'
    echo "Bundle-SymbolicName: $3"
    echo "Bundle-Version: $4"
    echo 'Multi-Release: true'
    echo "DynamicImport-Package: $5"
    printf 'Export-Package: '
    for exported in "${@:6}"; do
      find "${exported%=*}" -name '*.class' -printf "%h;version=\"${exported#*=}\"\n"
    done | sort -u | tr / . | sed -e '2,$s/^/ /' -e '$!s/$/,/'
  } >META-INF/MANIFEST.MF
  "$JAVA_HOME/bin/jar" --create --file "../$3.jar" --manifest META-INF/MANIFEST.MF .
  cd .. && rm -r "$content"
}

# wrap_batik DIR JARS
wrap_batik() {
  wrap "$1" "$2" org.apache.batik.css 1.19.0 'javax.*,org.w3c.dom,org.w3c.dom.*,org.xml.*' \
    org/apache/batik=1.19.0 org/w3c=1.3.0
}

# wrap_lucene DIR JARS
# Help looks the bundle up by this name.
wrap_lucene() {
  wrap "$1" "$2" org.apache.lucene.core 10.3.2 'javax.*,org.xml.*' org/apache/lucene=10.3.2
}

# wrap_help_server DIR JARS
# As separate bundles, these would need a mediator for Java's service loader, and a second SLF4J.
wrap_help_server() {
  wrap "$1" "$2" org.eclipse.jetty.wrapped 12.1.13 'javax.*,org.eclipse.jdt.*,org.ietf.*,org.w3c.*,org.xml.*' \
    org/eclipse/jetty=12.1.13 org/apache/jasper=9.0.96 javax/el=3.0.0 javax/servlet/jsp=2.3.0
}
