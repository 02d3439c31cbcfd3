<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.debug.core.launchConfigurationTypes">
    <launchConfigurationType
        id="org.lanescope.launch.application"
        name="AMD GPU Application"
        delegate="org.lanescope.launch.GpuLaunchDelegate"
        delegateName="Lanescope"
        delegateDescription="Runs the program's GPU code on an AMD GPU or on the simulator."
        modes="run,debug"
        public="true"
        sourceLocatorId="org.eclipse.cdt.debug.core.sourceLocator"
        sourcePathComputerId="org.eclipse.cdt.debug.core.sourcePathComputer"/>
    <launchConfigurationType
        id="org.lanescope.launch.core"
        name="AMD GPU Core File"
        delegate="org.lanescope.launch.CoreDelegate"
        delegateName="Lanescope"
        delegateDescription="Shows the GPU state that a core file holds."
        modes="debug"
        public="true"
        sourceLocatorId="org.eclipse.cdt.debug.core.sourceLocator"
        sourcePathComputerId="org.eclipse.cdt.debug.core.sourcePathComputer"/>
    <launchConfigurationType
        id="org.lanescope.launch.attach"
        name="AMD GPU Attach"
        delegate="org.lanescope.launch.AttachDelegate"
        delegateName="Lanescope"
        delegateDescription="Attaches to a program that runs on an AMD GPU."
        modes="debug"
        public="true"
        sourceLocatorId="org.eclipse.cdt.debug.core.sourceLocator"
        sourcePathComputerId="org.eclipse.cdt.debug.core.sourcePathComputer"/>
    <launchConfigurationType
        id="org.lanescope.launch.kernel"
        name="AMD GPU Kernel"
        delegate="org.lanescope.launch.GpuLaunchDelegate"
        delegateName="Lanescope"
        delegateDescription="Runs one kernel on the simulator, with no host program."
        modes="run,debug"
        public="true"
        sourceLocatorId="org.eclipse.cdt.debug.core.sourceLocator"
        sourcePathComputerId="org.eclipse.cdt.debug.core.sourcePathComputer"/>
    <launchConfigurationType
        id="org.lanescope.launch.host"
        name="Host Code in GDB"
        public="false"
        sourceLocatorId="org.eclipse.cdt.debug.core.sourceLocator"
        sourcePathComputerId="org.eclipse.cdt.debug.core.sourcePathComputer"/>
  </extension>

  <!-- With the GPU launch's perspective, so that stops on the two sides do not switch it. -->
  <extension point="org.eclipse.debug.core.launchDelegates">
    <launchDelegate
        id="org.lanescope.launch.hostAlone"
        type="org.lanescope.launch.host"
        delegate="org.lanescope.launch.host.HostAlone"
        name="Lanescope">
      <modeCombination modes="debug" perspective="org.lanescope.ui.perspective"/>
    </launchDelegate>
  </extension>
</plugin>
