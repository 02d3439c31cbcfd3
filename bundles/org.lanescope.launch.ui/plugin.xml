<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.debug.ui.launchConfigurationTypeImages">
    <launchConfigurationTypeImage
        id="org.lanescope.launch.ui.image"
        configTypeID="org.lanescope.launch.application"
        icon="icons/gpu.svg"/>
    <launchConfigurationTypeImage
        id="org.lanescope.launch.ui.hostImage"
        configTypeID="org.lanescope.launch.host"
        icon="icons/host.svg"/>
    <launchConfigurationTypeImage
        id="org.lanescope.launch.ui.coreImage"
        configTypeID="org.lanescope.launch.core"
        icon="icons/core.svg"/>
    <launchConfigurationTypeImage
        id="org.lanescope.launch.ui.attachImage"
        configTypeID="org.lanescope.launch.attach"
        icon="icons/attach.svg"/>
    <launchConfigurationTypeImage
        id="org.lanescope.launch.ui.kernelImage"
        configTypeID="org.lanescope.launch.kernel"
        icon="icons/gpu.svg"/>
  </extension>

  <extension point="org.eclipse.debug.ui.launchConfigurationTabGroups">
    <launchConfigurationTabGroup
        id="org.lanescope.launch.ui.tabs"
        type="org.lanescope.launch.application"
        class="org.lanescope.launch.ui.ApplicationTabGroup">
      <launchMode mode="run" description="Run a HIP program"/>
      <launchMode
          mode="debug"
          description="Debug a HIP program's kernels"
          perspective="org.lanescope.ui.perspective"/>
    </launchConfigurationTabGroup>
    <launchConfigurationTabGroup
        id="org.lanescope.launch.ui.coreTabs"
        type="org.lanescope.launch.core"
        class="org.lanescope.launch.ui.CoreTabGroup">
      <launchMode
          mode="debug"
          description="Look at the waves that a GPU core file holds"
          perspective="org.lanescope.ui.perspective"/>
    </launchConfigurationTabGroup>
    <launchConfigurationTabGroup
        id="org.lanescope.launch.ui.attachTabs"
        type="org.lanescope.launch.attach"
        class="org.lanescope.launch.ui.AttachTabGroup">
      <launchMode
          mode="debug"
          description="Attach to a program that runs on an AMD GPU"
          perspective="org.lanescope.ui.perspective"/>
    </launchConfigurationTabGroup>
    <launchConfigurationTabGroup
        id="org.lanescope.launch.ui.kernelTabs"
        type="org.lanescope.launch.kernel"
        class="org.lanescope.launch.ui.KernelTabGroup">
      <launchMode mode="run" description="Run one kernel on the simulator, with no host program"/>
      <launchMode
          mode="debug"
          description="Debug one kernel on the simulator, with no host program"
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
      <description mode="run" description="Runs a HIP program"/>
      <description mode="debug" description="Debugs a HIP program's kernels"/>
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
    <shortcut
        id="org.lanescope.launch.ui.coreShortcut"
        label="AMD GPU Core File"
        icon="icons/core.svg"
        modes="debug"
        class="org.lanescope.launch.ui.OpenCore">
      <configurationType id="org.lanescope.launch.core"/>
      <description mode="debug" description="Opens a GPU core file"/>
      <contextualLaunch>
        <enablement>
          <with variable="selection">
            <count value="1"/>
            <iterate>
              <adapt type="org.eclipse.core.resources.IResource">
                <or>
                  <test property="org.eclipse.core.resources.name" value="gpucore.*"/>
                  <test property="org.eclipse.core.resources.name" value="*.gpucore"/>
                  <test property="org.eclipse.core.resources.name" value="*.gpu"/>
                </or>
              </adapt>
            </iterate>
          </with>
        </enablement>
      </contextualLaunch>
    </shortcut>
    <shortcut
        id="org.lanescope.launch.ui.kernelShortcut"
        label="AMD GPU Kernel"
        icon="icons/gpu.svg"
        modes="run,debug"
        class="org.lanescope.launch.ui.KernelShortcut">
      <configurationType id="org.lanescope.launch.kernel"/>
      <description mode="run" description="Runs one kernel, with no host program"/>
      <description mode="debug" description="Debugs one kernel, with no host program"/>
      <contextualLaunch>
        <enablement>
          <with variable="selection">
            <count value="1"/>
            <iterate>
              <adapt type="org.eclipse.core.resources.IResource">
                <or>
                  <test property="org.eclipse.core.resources.extension" value="cl"/>
                  <test property="org.eclipse.core.resources.extension" value="s"/>
                  <test property="org.eclipse.core.resources.extension" value="amdgcn"/>
                  <test property="org.eclipse.core.resources.extension" value="co"/>
                  <test property="org.eclipse.core.resources.extension" value="hsaco"/>
                </or>
              </adapt>
            </iterate>
          </with>
        </enablement>
      </contextualLaunch>
    </shortcut>
  </extension>

  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type
        id="gpuCore"
        name="AMD GPU Core File"
        file-extensions="gpucore,gpu"
        file-patterns="gpucore.*"
        priority="high"/>
  </extension>

  <extension point="org.eclipse.ui.editors">
    <editor
        id="org.lanescope.launch.ui.openCore"
        name="AMD GPU Core File"
        icon="icons/core.svg"
        default="true"
        launcher="org.lanescope.launch.ui.OpenCore">
      <contentTypeBinding contentTypeId="org.lanescope.launch.ui.gpuCore"/>
    </editor>
  </extension>

  <extension point="org.eclipse.debug.core.statusHandlers">
    <statusHandler
        id="org.lanescope.launch.ui.processPrompt"
        plugin="org.lanescope.launch"
        code="100"
        class="org.lanescope.launch.ui.ProcessPrompt"/>
  </extension>

  <extension point="org.eclipse.ui.preferencePages">
    <page
        id="org.lanescope.launch.ui.preferences"
        name="Lanescope"
        category="org.eclipse.cdt.debug.ui.CDebugPreferencePage"
        class="org.lanescope.launch.ui.SetupPage">
      <keywordReference id="org.lanescope.launch.ui.keywords"/>
    </page>
  </extension>

  <extension point="org.eclipse.ui.keywords">
    <keyword id="org.lanescope.launch.ui.keywords" label="AMD GPU HIP ROCm ROCdbgapi doctor"/>
  </extension>
</plugin>
