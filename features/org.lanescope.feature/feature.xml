<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.lanescope.feature" label="Lanescope" version="0.1.0.qualifier" provider-name="Lanescope">
  <description>A debugger for HIP kernels on AMD GPUs, with a simulator that needs no GPU.</description>
  <license url="https://www.eclipse.org/legal/epl-2.0/">
    Lanescope is made available under the Eclipse Public License 2.0.
  </license>

  <plugin id="org.lanescope.core" version="0.0.0"/>
  <plugin id="org.lanescope.codeobject" version="0.0.0"/>
  <plugin id="org.lanescope.isa" version="0.0.0"/>
  <plugin id="org.lanescope.hsa" version="0.0.0"/>
  <plugin id="org.lanescope.corefile" version="0.0.0"/>
  <plugin id="org.lanescope.dbgapi" version="0.0.0"/>
  <plugin id="org.lanescope.report" version="0.0.0"/>
  <plugin id="org.lanescope.simulator" version="0.0.0"/>
  <plugin id="org.lanescope.simulator.linux.x86_64" version="0.0.0" os="linux" arch="x86_64"/>
  <plugin id="org.lanescope.snapshot" version="0.0.0"/>
  <plugin id="org.lanescope.debugger" version="0.0.0"/>
  <plugin id="org.lanescope.protocol" version="0.0.0"/>
  <plugin id="org.lanescope.remote" version="0.0.0"/>
  <plugin id="org.lanescope.console" version="0.0.0"/>
  <plugin id="org.lanescope.server" version="0.0.0"/>
  <plugin id="org.lanescope.cli" version="0.0.0"/>
  <plugin id="org.lanescope.dsf" version="0.0.0"/>
  <plugin id="org.lanescope.dsf.ui" version="0.0.0"/>
  <plugin id="org.lanescope.launch" version="0.0.0"/>
  <plugin id="org.lanescope.launch.ui" version="0.0.0"/>
  <plugin id="org.lanescope.ui" version="0.0.0"/>
  <plugin id="org.lanescope.hsa.ui" version="0.0.0"/>
  <plugin id="org.lanescope.crash.ui" version="0.0.0"/>
  <plugin id="org.lanescope.editor" version="0.0.0"/>
  <plugin id="org.lanescope.examples" version="0.0.0"/>
  <plugin id="org.lanescope.help" version="0.0.0"/>
</feature>
