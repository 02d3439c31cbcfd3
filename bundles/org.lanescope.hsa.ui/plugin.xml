<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.debug.core.launchDelegates">
    <launchDelegate
        id="org.lanescope.hsa.ui.simulator"
        type="org.eclipse.cdt.launch.applicationLaunchType"
        modes="run"
        name="Lanescope GPU Simulator"
        delegate="org.lanescope.hsa.ui.SimulatorDelegate"
        delegateDescription="Runs the program with its HIP kernels on the simulator."
        sourceLocatorId="org.eclipse.cdt.debug.core.sourceLocator"
        sourcePathComputerId="org.eclipse.cdt.debug.core.sourcePathComputer"/>
  </extension>

  <extension point="org.eclipse.debug.ui.launchConfigurationTabs">
    <!-- CDT ties its tabs to its own launcher, so the simulator's has to name them again. -->
    <tab id="org.lanescope.hsa.ui.simulator.main" name="Main"
        group="org.eclipse.cdt.launch.applicationRunLaunchTabGroup"
        class="org.eclipse.cdt.launch.ui.CMainTab2">
      <associatedDelegate delegate="org.lanescope.hsa.ui.simulator"/>
    </tab>
    <tab id="org.lanescope.hsa.ui.simulator.arguments" name="Arguments"
        group="org.eclipse.cdt.launch.applicationRunLaunchTabGroup"
        class="org.eclipse.cdt.launch.ui.CArgumentsTab">
      <associatedDelegate delegate="org.lanescope.hsa.ui.simulator"/>
      <placement after="org.eclipse.cdt.cdi.launch.mainTab"/>
    </tab>
    <tab id="org.lanescope.hsa.ui.simulator.environment" name="Environment"
        group="org.eclipse.cdt.launch.applicationRunLaunchTabGroup"
        class="org.eclipse.debug.ui.EnvironmentTab">
      <associatedDelegate delegate="org.lanescope.hsa.ui.simulator"/>
      <placement after="org.eclipse.cdt.cdi.launch.argumentsTab"/>
    </tab>
    <tab id="org.lanescope.hsa.ui.simulator.common" name="Common"
        group="org.eclipse.cdt.launch.applicationRunLaunchTabGroup"
        class="org.eclipse.debug.ui.CommonTab">
      <associatedDelegate delegate="org.lanescope.hsa.ui.simulator"/>
      <placement after="org.lanescope.hsa.ui.tab"/>
    </tab>

    <tab id="org.lanescope.hsa.ui.cdtRun" name="HSA Tools"
        group="org.eclipse.cdt.launch.applicationRunLaunchTabGroup"
        class="org.lanescope.hsa.ui.HsaToolsTab">
      <placement after="org.eclipse.debug.ui.environmentTab"/>
    </tab>
    <tab id="org.lanescope.hsa.ui.cdtDebug" name="HSA Tools"
        group="org.eclipse.cdt.launch.applicationLaunchTabGroup"
        class="org.lanescope.hsa.ui.HsaToolsTab">
      <associatedDelegate delegate="org.eclipse.cdt.dsf.gdb.launch.localCLaunch"/>
      <placement after="org.eclipse.debug.ui.environmentTab"/>
    </tab>
    <tab id="org.lanescope.hsa.ui.gpuApplication" name="HSA Tools"
        group="org.lanescope.launch.ui.tabs"
        class="org.lanescope.hsa.ui.HsaToolsTab">
      <placement after="org.eclipse.debug.ui.environmentTab"/>
    </tab>
  </extension>

  <extension point="org.eclipse.ui.startup">
    <startup class="org.lanescope.hsa.ui.LaunchGuard"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command
        id="org.lanescope.hsa.ui.dump"
        name="Dump Wavefronts"
        description="Have ROCdebug-agent print every wave of the running program"
        categoryId="org.eclipse.debug.ui.category.run"
        defaultHandler="org.lanescope.hsa.ui.DumpHandler"/>
  </extension>

  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.lanescope.hsa.ui.dump" icon="icons/dump.svg"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.eclipse.ui.run?after=additions">
      <menu id="org.lanescope.hsa.ui.menu" label="AMD GPU">
        <command commandId="org.lanescope.hsa.ui.dump"/>
        <separator name="additions"/>
      </menu>
    </menuContribution>
  </extension>

  <extension point="org.eclipse.ui.console.consolePageParticipants">
    <consolePageParticipant id="org.lanescope.hsa.ui.dumpButton" class="org.lanescope.hsa.ui.DumpButton">
      <enablement>
        <test property="org.eclipse.ui.console.consoleTypeTest" value="org.eclipse.debug.ui.ProcessConsoleType"/>
      </enablement>
    </consolePageParticipant>
  </extension>
</plugin>
