<?xml version="1.0" encoding="UTF-8"?>
<extensions>
  <!-- Reads bundles and features that have no pom.xml. -->
  <extension>
    <groupId>org.eclipse.tycho</groupId>
    <artifactId>tycho-build</artifactId>
    <version>${tycho.version}</version>
  </extension>
</extensions>
