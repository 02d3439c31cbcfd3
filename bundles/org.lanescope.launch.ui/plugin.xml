<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.debug.ui.launchConfigurationTypeImages">
    <launchConfigurationTypeImage
        id="org.lanescope.launch.ui.image"
        configTypeID="org.lanescope.launch.application"
        icon="icons/gpu.svg"/>
  </extension>

  <extension point="org.eclipse.debug.ui.launchConfigurationTabGroups">
    <launchConfigurationTabGroup
        id="org.lanescope.launch.ui.tabs"
        type="org.lanescope.launch.application"
        class="org.lanescope.launch.ui.ApplicationTabGroup">
      <launchMode mode="run" description="Run a HIP program on the simulator"/>
      <launchMode
          mode="debug"
          description="Debug a HIP program's kernels on the simulator"
          perspective="org.lanescope.ui.perspective"/>
    </launchConfigurationTabGroup>
  </extension>

  <extension point="org.eclipse.core.expressions.propertyTesters">
    <propertyTester
        id="org.lanescope.launch.ui.launchable"
        namespace="org.lanescope.launch.ui"
        properties="isLaunchable"
        type="org.eclipse.core.resources.IResource"
        class="org.lanescope.launch.ui.LaunchableTester"/>
  </extension>

  <extension point="org.eclipse.debug.ui.launchShortcuts">
    <shortcut
        id="org.lanescope.launch.ui.shortcut"
        label="AMD GPU Application"
        icon="icons/gpu.svg"
        modes="run,debug"
        class="org.lanescope.launch.ui.ApplicationShortcut">
      <configurationType id="org.lanescope.launch.application"/>
      <description mode="run" description="Runs a HIP program on the simulator"/>
      <description mode="debug" description="Debugs a HIP program's kernels on the simulator"/>
      <contextualLaunch>
        <enablement>
          <with variable="selection">
            <count value="1"/>
            <iterate>
              <adapt type="org.eclipse.core.resources.IResource">
                <test property="org.lanescope.launch.ui.isLaunchable" forcePluginActivation="true"/>
              </adapt>
            </iterate>
          </with>
        </enablement>
      </contextualLaunch>
    </shortcut>
  </extension>
</plugin>
