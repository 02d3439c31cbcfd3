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
      <adapter type="org.eclipse.cdt.debug.core.model.IReverseToggleHandler"/>
      <adapter type="org.eclipse.cdt.debug.core.model.IReverseResumeHandler"/>
      <adapter type="org.eclipse.cdt.debug.core.model.IReverseStepIntoHandler"/>
      <adapter type="org.eclipse.cdt.debug.core.model.IReverseStepOverHandler"/>
      <adapter type="org.eclipse.cdt.debug.core.model.IUncallHandler"/>
    </factory>
    <factory
        adaptableType="org.lanescope.dsf.launch.JobLaunch"
        class="org.lanescope.dsf.ui.JobAdapterFactory">
      <adapter type="org.eclipse.debug.ui.contexts.ISuspendTrigger"/>
    </factory>
  </extension>
  <extension point="org.eclipse.debug.ui.debugModelPresentations">
    <debugModelPresentation id="org.lanescope.dsf" class="org.lanescope.dsf.ui.checks.CheckPresentation"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.eclipse.debug.ui.BreakpointView?after=additions">
      <menu id="org.lanescope.dsf.ui.checks.menu" label="GPU Checks" icon="icons/check.svg">
        <dynamic id="org.lanescope.dsf.ui.checks.menu.items" class="org.lanescope.dsf.ui.checks.ChecksMenu"/>
      </menu>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.debug.ui.BreakpointView?after=additions">
      <menu id="org.lanescope.dsf.ui.checks.popup" label="GPU Checks" icon="icons/check.svg">
        <dynamic id="org.lanescope.dsf.ui.checks.popup.items" class="org.lanescope.dsf.ui.checks.ChecksMenu"/>
      </menu>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.core.expressions.propertyTesters">
    <propertyTester id="org.lanescope.dsf.ui.rowRecords" type="org.lanescope.dsf.ui.tree.Row"
        namespace="org.eclipse.cdt.debug.ui" properties="isReverseDebuggingEnabled"
        class="org.lanescope.dsf.ui.reverse.RecordingTester"/>
    <propertyTester id="org.lanescope.dsf.ui.launchRecords" type="org.lanescope.dsf.launch.GpuLaunch"
        namespace="org.eclipse.cdt.debug.ui" properties="isReverseDebuggingEnabled"
        class="org.lanescope.dsf.ui.reverse.RecordingTester"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command
        id="org.lanescope.dsf.ui.lastWrite"
        name="Run Back to Last Write"
        description="Goes back to the instruction that last wrote the selected variable or register"
        categoryId="org.eclipse.debug.ui.category.run"
        defaultHandler="org.lanescope.dsf.ui.reverse.LastWriteHandler"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:org.eclipse.debug.ui.VariableView?after=additions">
      <command commandId="org.lanescope.dsf.ui.lastWrite" icon="icons/last-write.svg">
        <visibleWhen>
          <reference definitionId="org.lanescope.dsf.ui.gpuSessionSelected"/>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.debug.ui.ExpressionView?after=additions">
      <command commandId="org.lanescope.dsf.ui.lastWrite" icon="icons/last-write.svg">
        <visibleWhen>
          <reference definitionId="org.lanescope.dsf.ui.gpuSessionSelected"/>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.debug.ui.RegisterView?after=additions">
      <command commandId="org.lanescope.dsf.ui.lastWrite" icon="icons/last-write.svg">
        <visibleWhen>
          <reference definitionId="org.lanescope.dsf.ui.gpuSessionSelected"/>
        </visibleWhen>
      </command>
    </menuContribution>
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
  <extension point="org.eclipse.ui.commands">
    <command
        id="org.lanescope.dsf.ui.saveCore"
        name="Save GPU Core..."
        description="Saves the suspended program's GPU state as a core file"
        categoryId="org.eclipse.debug.ui.category.run"
        defaultHandler="org.lanescope.dsf.ui.SaveCoreHandler">
      <commandParameter id="file" name="File" optional="true"/>
    </command>
  </extension>
  <extension point="org.eclipse.ui.propertyPages">
    <page id="org.lanescope.dsf.ui.breakpointFilters" name="GPU Filters"
        class="org.lanescope.dsf.ui.control.FiltersPage">
      <enabledWhen>
        <or>
          <adapt type="org.eclipse.cdt.debug.core.model.ICBreakpoint"/>
          <instanceof value="org.eclipse.cdt.debug.ui.breakpoints.ICBreakpointContext"/>
        </or>
      </enabledWhen>
    </page>
  </extension>
  <extension point="org.eclipse.ui.workbench.texteditor.codeMiningProviders">
    <codeMiningProvider id="org.lanescope.dsf.ui.laneCount" label="Lanes at the current line"
        class="org.lanescope.dsf.ui.control.LaneCountMinings">
      <enabledWhen>
        <with variable="editor">
          <instanceof value="org.eclipse.cdt.internal.ui.editor.CEditor"/>
        </with>
      </enabledWhen>
    </codeMiningProvider>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command
        id="org.lanescope.dsf.ui.goToWorkItem"
        name="Go to Work-Item..."
        description="Focuses a work-item by its coordinates, or runs until it is resident"
        categoryId="org.eclipse.debug.ui.category.run"
        defaultHandler="org.lanescope.dsf.ui.control.GoToWorkItemHandler"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="toolbar:org.lanescope.ui.wavefronts">
      <command commandId="org.lanescope.dsf.ui.goToWorkItem" icon="icons/work-item.svg"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.debug.ui.DebugView?after=additions">
      <command commandId="org.lanescope.dsf.ui.goToWorkItem" icon="icons/work-item.svg">
        <visibleWhen>
          <reference definitionId="org.lanescope.dsf.ui.gpuSessionSelected"/>
        </visibleWhen>
      </command>
      <menu id="org.lanescope.dsf.ui.scheduling.popup" label="Wave Scheduling">
        <visibleWhen>
          <reference definitionId="org.lanescope.dsf.ui.gpuSessionSelected"/>
        </visibleWhen>
        <dynamic id="org.lanescope.dsf.ui.scheduling.popup.items" class="org.lanescope.dsf.ui.control.SchedulingMenu"/>
      </menu>
    </menuContribution>
    <menuContribution locationURI="menu:org.eclipse.ui.run?after=stepGroup">
      <command commandId="org.lanescope.dsf.ui.goToWorkItem" icon="icons/work-item.svg">
        <visibleWhen>
          <reference definitionId="org.lanescope.dsf.ui.gpuSessionSelected"/>
        </visibleWhen>
      </command>
      <menu id="org.lanescope.dsf.ui.scheduling.run" label="Wave Scheduling">
        <visibleWhen>
          <reference definitionId="org.lanescope.dsf.ui.gpuSessionSelected"/>
        </visibleWhen>
        <dynamic id="org.lanescope.dsf.ui.scheduling.run.items" class="org.lanescope.dsf.ui.control.SchedulingMenu"/>
      </menu>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command
        id="org.lanescope.dsf.ui.smallestGroup"
        name="Go to Smallest Group"
        description="Focuses the wave that has the least company"
        categoryId="org.eclipse.debug.ui.category.run"
        defaultHandler="org.lanescope.dsf.ui.control.SmallestGroupHandler"/>
    <command
        id="org.lanescope.dsf.ui.filterWaves"
        name="Filter Waves..."
        description="Lists only the waves of an expression, a workgroup, a state or a GPU"
        categoryId="org.eclipse.debug.ui.category.run"
        defaultHandler="org.lanescope.dsf.ui.control.FilterWavesHandler"/>
    <command
        id="org.lanescope.dsf.ui.mergeStacks"
        name="Toggle Merged Stacks"
        description="Switches the Debug view between groups by location and a tree of merged stacks"
        categoryId="org.eclipse.debug.ui.category.run"
        defaultHandler="org.lanescope.dsf.ui.control.MergeStacksHandler"/>
    <command
        id="org.lanescope.dsf.ui.pinWave"
        name="Pin or Unpin Wave"
        description="Keeps the focused wave listed in the Debug view"
        categoryId="org.eclipse.debug.ui.category.run"
        defaultHandler="org.lanescope.dsf.ui.control.PinWaveHandler"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="toolbar:org.lanescope.ui.wavefronts">
      <command commandId="org.lanescope.dsf.ui.smallestGroup" icon="icons/smallest.svg"/>
      <command commandId="org.lanescope.dsf.ui.filterWaves" icon="icons/filter.svg"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.debug.ui.DebugView?after=additions">
      <command commandId="org.lanescope.dsf.ui.smallestGroup" icon="icons/smallest.svg">
        <visibleWhen>
          <reference definitionId="org.lanescope.dsf.ui.gpuSessionSelected"/>
        </visibleWhen>
      </command>
      <command commandId="org.lanescope.dsf.ui.filterWaves" icon="icons/filter.svg">
        <visibleWhen>
          <reference definitionId="org.lanescope.dsf.ui.gpuSessionSelected"/>
        </visibleWhen>
      </command>
      <command commandId="org.lanescope.dsf.ui.mergeStacks" icon="icons/stacks.svg">
        <visibleWhen>
          <reference definitionId="org.lanescope.dsf.ui.gpuSessionSelected"/>
        </visibleWhen>
      </command>
      <command commandId="org.lanescope.dsf.ui.pinWave" icon="icons/pin.svg">
        <visibleWhen>
          <reference definitionId="org.lanescope.dsf.ui.gpuSessionSelected"/>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="menu:org.eclipse.ui.run?after=stepGroup">
      <menu id="org.lanescope.dsf.ui.waves" label="Waves">
        <visibleWhen>
          <reference definitionId="org.lanescope.dsf.ui.gpuSessionSelected"/>
        </visibleWhen>
        <command commandId="org.lanescope.dsf.ui.smallestGroup" icon="icons/smallest.svg"/>
        <command commandId="org.lanescope.dsf.ui.filterWaves" icon="icons/filter.svg"/>
        <command commandId="org.lanescope.dsf.ui.mergeStacks" icon="icons/stacks.svg"/>
        <command commandId="org.lanescope.dsf.ui.pinWave" icon="icons/pin.svg"/>
      </menu>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.lanescope.dsf.ui.gpuSessionSelected">
      <with variable="debugContext">
        <iterate ifEmpty="false">
          <adapt type="org.eclipse.debug.core.ILaunch">
            <instanceof value="org.lanescope.dsf.launch.GpuLaunch"/>
          </adapt>
        </iterate>
      </with>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:org.eclipse.debug.ui.DebugView?after=additions">
      <command commandId="org.lanescope.dsf.ui.saveCore" icon="icons/gpu.svg">
        <visibleWhen>
          <reference definitionId="org.lanescope.dsf.ui.gpuSessionSelected"/>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="menu:org.eclipse.ui.run?after=stepGroup">
      <command commandId="org.lanescope.dsf.ui.saveCore" icon="icons/gpu.svg">
        <visibleWhen>
          <reference definitionId="org.lanescope.dsf.ui.gpuSessionSelected"/>
        </visibleWhen>
      </command>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.ui.editors.annotationTypes">
    <type name="org.lanescope.dsf.ui.currentLine"/>
    <type name="org.lanescope.dsf.ui.callerLine"/>
  </extension>
  <extension point="org.eclipse.ui.editors.markerAnnotationSpecification">
    <specification annotationType="org.lanescope.dsf.ui.currentLine" label="GPU Debug Current Line"
        icon="icons/current-line.svg" presentationLayer="6"
        colorPreferenceKey="lanescope.currentLine.color" colorPreferenceValue="198,232,222"
        highlightPreferenceKey="lanescope.currentLine.highlight" highlightPreferenceValue="true"
        textPreferenceKey="lanescope.currentLine.text" textPreferenceValue="false"
        overviewRulerPreferenceKey="lanescope.currentLine.overview" overviewRulerPreferenceValue="true"
        verticalRulerPreferenceKey="lanescope.currentLine.ruler" verticalRulerPreferenceValue="true"/>
    <specification annotationType="org.lanescope.dsf.ui.callerLine" label="GPU Debug Call Stack"
        icon="icons/caller-line.svg" presentationLayer="6"
        colorPreferenceKey="lanescope.callerLine.color" colorPreferenceValue="226,243,238"
        highlightPreferenceKey="lanescope.callerLine.highlight" highlightPreferenceValue="true"
        textPreferenceKey="lanescope.callerLine.text" textPreferenceValue="false"
        overviewRulerPreferenceKey="lanescope.callerLine.overview" overviewRulerPreferenceValue="true"
        verticalRulerPreferenceKey="lanescope.callerLine.ruler" verticalRulerPreferenceValue="true"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command
        id="org.lanescope.dsf.ui.fullNames"
        name="Show Template Arguments"
        description="Shows the names of GPU functions and types whole, or folds them again"
        categoryId="org.eclipse.debug.ui.category.run"
        defaultHandler="org.lanescope.dsf.ui.FullNamesHandler">
      <state id="org.eclipse.ui.commands.toggleState" class="org.lanescope.dsf.ui.FullNamesHandler$Tick"/>
    </command>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="toolbar:org.eclipse.debug.ui.DebugView">
      <command commandId="org.lanescope.dsf.ui.fullNames" icon="icons/templates.svg" style="toggle">
        <visibleWhen>
          <reference definitionId="org.lanescope.dsf.ui.gpuSessionSelected"/>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.debug.ui.DebugView?after=additions">
      <command commandId="org.lanescope.dsf.ui.fullNames" style="toggle">
        <visibleWhen>
          <reference definitionId="org.lanescope.dsf.ui.gpuSessionSelected"/>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.debug.ui.VariableView?after=additions">
      <command commandId="org.lanescope.dsf.ui.fullNames" style="toggle">
        <visibleWhen>
          <reference definitionId="org.lanescope.dsf.ui.gpuSessionSelected"/>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.debug.ui.ExpressionView?after=additions">
      <command commandId="org.lanescope.dsf.ui.fullNames" style="toggle">
        <visibleWhen>
          <reference definitionId="org.lanescope.dsf.ui.gpuSessionSelected"/>
        </visibleWhen>
      </command>
    </menuContribution>
  </extension>
</plugin>
