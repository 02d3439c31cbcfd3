<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.editors">
    <editor
        id="org.lanescope.crash.ui.editor"
        name="GPU Crash Report"
        icon="icons/report.svg"
        extensions="lanescope"
        default="true"
        class="org.lanescope.crash.ui.CrashEditor"/>
  </extension>

  <extension point="org.eclipse.ui.ide.editorAssociationOverride">
    <editorAssociationOverride id="org.lanescope.crash.ui.logs" class="org.lanescope.crash.ui.LogAssociation"/>
  </extension>

  <extension point="org.eclipse.debug.core.launchConfigurationTypes">
    <launchConfigurationType
        id="org.lanescope.crash.ui.log"
        name="GPU Crash Report"
        delegate="org.lanescope.crash.ui.LogDelegate"
        modes="debug"
        public="false"
        sourceLocatorId="org.eclipse.cdt.debug.core.sourceLocator"
        sourcePathComputerId="org.eclipse.cdt.debug.core.sourcePathComputer"/>
  </extension>

  <extension point="org.eclipse.debug.ui.launchConfigurationTypeImages">
    <launchConfigurationTypeImage
        id="org.lanescope.crash.ui.image"
        configTypeID="org.lanescope.crash.ui.log"
        icon="icons/report.svg"/>
  </extension>

  <extension point="org.eclipse.ui.startup">
    <startup class="org.lanescope.crash.ui.CrashWatch"/>
  </extension>

  <!-- The end of a report is a link too, as the Console has often dropped its start. -->
  <extension point="org.eclipse.ui.console.consolePatternMatchListeners">
    <consolePatternMatchListener
        id="org.lanescope.crash.ui.faultLinks"
        class="org.lanescope.crash.ui.FaultLinks"
        qualifier=" by GPU| by agent|HSA_|Fault Error|: pc=0x|End of dis|GPU fault"
        regex="Memory access fault by GPU|Memory critical error by agent|HW Exception by GPU|Memory Fault Error|HSA_STATUS_ERROR_(EXCEPTION|ILLEGAL_INSTRUCTION|MEMORY_\w+)|wave_\d+: pc=0x\p{XDigit}+|End of disassembly|(?&lt;=lanescope: )GPU fault">
      <enablement>
        <test property="org.eclipse.ui.console.consoleTypeTest" value="org.eclipse.debug.ui.ProcessConsoleType"/>
      </enablement>
    </consolePatternMatchListener>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.lanescope.crash.ui.show" name="Show Crash Report"
        description="Explain the fault of a GPU session, or of a program that has run"
        categoryId="org.eclipse.debug.ui.category.run"
        defaultHandler="org.lanescope.crash.ui.ShowReportHandler"/>
    <command id="org.lanescope.crash.ui.openFiles" name="Open Crash Logs"
        description="Read one or more GPU crash logs as one report"
        categoryId="org.eclipse.debug.ui.category.run"
        defaultHandler="org.lanescope.crash.ui.OpenLogsHandler$Chosen"/>
    <command id="org.lanescope.crash.ui.openFolder" name="Open Crash Log Folder"
        description="Read all GPU crash logs of a folder as one report"
        categoryId="org.eclipse.debug.ui.category.run"
        defaultHandler="org.lanescope.crash.ui.OpenLogsHandler$Folder"/>
    <command id="org.lanescope.crash.ui.openRemote" name="Open Remote Crash Log"
        description="Read GPU crash logs where they lie, on another machine"
        categoryId="org.eclipse.debug.ui.category.run"
        defaultHandler="org.lanescope.crash.ui.OpenRemoteLogsHandler"/>
    <command id="org.lanescope.crash.ui.openSelected" name="Open as GPU Crash Report"
        description="Read the selected files and folders as one report"
        categoryId="org.eclipse.debug.ui.category.run"
        defaultHandler="org.lanescope.crash.ui.OpenLogsHandler$Selected"/>
    <command id="org.lanescope.crash.ui.paste" name="Paste Crash Log"
        description="Read the GPU crash log that is on the clipboard"
        categoryId="org.eclipse.debug.ui.category.run"
        defaultHandler="org.lanescope.crash.ui.PasteLogHandler"/>
    <command id="org.lanescope.crash.ui.saveSnapshot" name="Save Snapshot"
        description="Save the state of a stopped GPU session as one file"
        categoryId="org.eclipse.debug.ui.category.run"
        defaultHandler="org.lanescope.crash.ui.SaveSnapshotHandler"/>
    <command id="org.lanescope.crash.ui.compare" name="Compare Snapshots"
        description="Show how the waves of two snapshots differ"
        categoryId="org.eclipse.debug.ui.category.run"
        defaultHandler="org.lanescope.crash.ui.CompareHandler"/>
  </extension>

  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.lanescope.crash.ui.show" icon="icons/report.svg"/>
    <image commandId="org.lanescope.crash.ui.openSelected" icon="icons/report.svg"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.lanescope.hsa.ui.menu?after=additions">
      <command commandId="org.lanescope.crash.ui.show"/>
      <command commandId="org.lanescope.crash.ui.openFiles" label="Open Crash Logs..."/>
      <command commandId="org.lanescope.crash.ui.openFolder" label="Open Crash Log Folder..."/>
      <command commandId="org.lanescope.crash.ui.openRemote" label="Open Remote Crash Log..."/>
      <command commandId="org.lanescope.crash.ui.paste"/>
      <separator name="snapshots" visible="true"/>
      <command commandId="org.lanescope.crash.ui.saveSnapshot" label="Save Snapshot..."/>
      <command commandId="org.lanescope.crash.ui.compare" label="Compare Snapshots..."/>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.ui.popup.any?after=additions">
      <command commandId="org.lanescope.crash.ui.openSelected">
        <visibleWhen checkEnabled="false">
          <with variable="activeMenuSelection">
            <iterate ifEmpty="false">
              <adapt type="org.eclipse.core.resources.IResource">
                <or>
                  <test property="org.eclipse.core.resources.name" value="*.log"/>
                  <test property="org.eclipse.core.resources.name" value="*.out"/>
                  <test property="org.eclipse.core.resources.name" value="*.err"/>
                  <test property="org.eclipse.core.resources.name" value="*.gz"/>
                  <test property="org.eclipse.core.resources.name" value="*logs"/>
                  <test property="org.eclipse.core.resources.name" value="*reports"/>
                </or>
              </adapt>
            </iterate>
          </with>
        </visibleWhen>
      </command>
      <command commandId="org.lanescope.crash.ui.compare">
        <visibleWhen checkEnabled="false">
          <with variable="activeMenuSelection">
            <count value="2"/>
            <iterate>
              <adapt type="org.eclipse.core.resources.IResource">
                <test property="org.eclipse.core.resources.extension" value="lanescope"/>
              </adapt>
            </iterate>
          </with>
        </visibleWhen>
      </command>
    </menuContribution>
  </extension>
</plugin>
