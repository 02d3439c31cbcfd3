<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.help.toc">
    <toc file="manual/toc.xml" primary="true"/>
  </extension>
  <extension point="org.eclipse.help.contexts">
    <contexts file="contexts.xml"/>
  </extension>

  <!-- An Eclipse without cheat sheets ignores this. -->
  <extension point="org.eclipse.ui.cheatsheets.cheatSheetContent">
    <category id="org.lanescope.help.cheatSheets" name="GPU Debug"/>
    <cheatsheet id="org.lanescope.help.divergence" name="Watch a wave diverge"
        category="org.lanescope.help.cheatSheets" contentFile="divergence.xml">
      <description>Debug a small HIP kernel whose lanes take different branches. It needs no GPU.</description>
    </cheatsheet>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.lanescope.help.manual" name="Lanescope Manual"
        description="Opens the manual of the GPU debugger"
        categoryId="org.eclipse.ui.category.help" defaultHandler="org.lanescope.help.OpenManual"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:help?after=additions">
      <command commandId="org.lanescope.help.manual"/>
    </menuContribution>
  </extension>
</plugin>
