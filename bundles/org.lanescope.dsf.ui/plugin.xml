<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.core.runtime.adapters">
    <factory
        adaptableType="org.lanescope.dsf.launch.GpuLaunch"
        class="org.lanescope.dsf.ui.LaunchAdapterFactory">
      <adapter type="org.eclipse.debug.internal.ui.viewers.model.provisional.IElementContentProvider"/>
      <adapter type="org.eclipse.debug.internal.ui.viewers.model.provisional.IModelProxyFactory"/>
      <adapter type="org.eclipse.debug.ui.contexts.ISuspendTrigger"/>
      <adapter type="org.eclipse.debug.core.commands.IResumeHandler"/>
      <adapter type="org.eclipse.debug.core.commands.ISuspendHandler"/>
      <adapter type="org.eclipse.debug.core.commands.IStepIntoHandler"/>
      <adapter type="org.eclipse.debug.core.commands.IStepOverHandler"/>
      <adapter type="org.eclipse.debug.core.commands.IStepReturnHandler"/>
    </factory>
  </extension>
  <extension point="org.eclipse.debug.ui.memoryRenderings">
    <renderingBindings
        primaryId="org.eclipse.debug.ui.rendering.raw_memory"
        defaultIds="org.eclipse.debug.ui.rendering.raw_memory"
        renderingIds="org.eclipse.debug.ui.rendering.raw_memory,org.eclipse.debug.ui.rendering.ascii,org.eclipse.debug.ui.rendering.signedint,org.eclipse.debug.ui.rendering.unsignedint,org.eclipse.debug.ui.rendering.hexint">
      <enablement>
        <instanceof value="org.lanescope.dsf.memory.GpuMemoryBlock"/>
      </enablement>
    </renderingBindings>
  </extension>
</plugin>
