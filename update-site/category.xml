<?xml version="1.0" encoding="UTF-8"?>
<site>
  <category-def name="lanescope" label="Lanescope"/>
  <feature id="org.lanescope.feature">
    <category name="lanescope"/>
  </feature>

  <!-- Everything that the feature needs beyond the Platform and CDT. -->
  <bundle id="com.github.luben.zstd-jni"/>
  <bundle id="com.google.gson"/>
  <bundle id="org.eclipse.lsp4j.debug"/>
  <bundle id="org.eclipse.lsp4j.jsonrpc"/>
  <bundle id="org.eclipse.lsp4j.jsonrpc.debug"/>
  <bundle id="org.jline"/>
  <bundle id="org.msgpack.msgpack-core"/>
  <bundle id="picocli"/>
</site>
