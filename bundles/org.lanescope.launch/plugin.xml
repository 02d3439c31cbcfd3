<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.debug.core.launchConfigurationTypes">
    <launchConfigurationType
        id="org.lanescope.launch.application"
        name="AMD GPU Application"
        delegate="org.lanescope.launch.GpuLaunchDelegate"
        delegateName="Lanescope"
        delegateDescription="Runs the program's GPU code on a simulated AMD GPU."
        modes="run,debug"
        public="true"
        sourceLocatorId="org.eclipse.cdt.debug.core.sourceLocator"
        sourcePathComputerId="org.eclipse.cdt.debug.core.sourcePathComputer"/>
  </extension>
</plugin>
