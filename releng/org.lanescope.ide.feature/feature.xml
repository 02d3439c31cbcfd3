<?xml version="1.0" encoding="UTF-8"?>
<!-- The Eclipse that releng/run opens and that tests run in. What these bundles require comes along. -->
<feature id="org.lanescope.ide.feature" label="Eclipse with CDT" version="0.1.0.qualifier" provider-name="Lanescope">
  <!-- Workbench -->
  <plugin id="org.apache.felix.scr" version="0.0.0"/>
  <plugin id="org.eclipse.core.net" version="0.0.0"/>
  <plugin id="org.eclipse.core.runtime" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.common" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.event" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.launcher" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.simpleconfigurator" version="0.0.0"/>
  <plugin id="org.eclipse.osgi" version="0.0.0"/>
  <plugin id="org.eclipse.platform" version="0.0.0"/>
  <plugin id="org.eclipse.swt.svg" version="0.0.0"/>
  <plugin id="org.eclipse.ui.ide.application" version="0.0.0"/>
  <plugin id="org.eclipse.ui.navigator.resources" version="0.0.0"/>
  <plugin id="org.eclipse.ui.themes" version="0.0.0"/>
  <plugin id="org.eclipse.swt.gtk.linux.x86_64" version="0.0.0" os="linux" ws="gtk" arch="x86_64"/>

  <!-- Help -->
  <plugin id="org.eclipse.equinox.http.jetty" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.http.registry" version="0.0.0"/>
  <plugin id="org.eclipse.help.ui" version="0.0.0"/>
  <plugin id="org.eclipse.help.webapp" version="0.0.0"/>
  <plugin id="org.eclipse.ui.cheatsheets" version="0.0.0"/>

  <!-- CDT -->
  <plugin id="org.eclipse.cdt.debug.ui.memory.memorybrowser" version="0.0.0"/>
  <plugin id="org.eclipse.cdt.debug.ui.memory.traditional" version="0.0.0"/>
  <plugin id="org.eclipse.cdt.dsf.gdb.ui" version="0.0.0"/>
  <plugin id="org.eclipse.cdt.launch" version="0.0.0"/>
  <plugin id="org.eclipse.cdt.ui" version="0.0.0"/>
  <plugin id="org.eclipse.cdt.core.linux" version="0.0.0" os="linux"/>
  <plugin id="org.eclipse.cdt.core.linux.x86_64" version="0.0.0" os="linux" arch="x86_64"/>

  <!-- The p2 director -->
  <plugin id="org.eclipse.ecf.identity" version="0.0.0"/>
  <plugin id="org.eclipse.ecf.provider.filetransfer" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.concurrent" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.frameworkadmin.equinox" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.artifact.repository" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.director.app" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.metadata.repository" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.touchpoint.eclipse" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.touchpoint.natives" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.transport.ecf" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.simpleconfigurator.manipulator" version="0.0.0"/>
  <plugin id="org.eclipse.osgi.compatibility.state" version="0.0.0"/>
</feature>
