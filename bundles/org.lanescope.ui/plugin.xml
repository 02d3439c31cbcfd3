<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.lanescope.ui.perspective" name="GPU Debug" icon="icons/perspective.svg"
        class="org.lanescope.ui.GpuDebugPerspective">
      <description>For debugging GPU kernels: waves, lanes, masks and LDS beside the source.</description>
    </perspective>
  </extension>

  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.eclipse.debug.ui.DebugPerspective">
      <perspectiveShortcut id="org.lanescope.ui.perspective"/>
      <viewShortcut id="org.lanescope.ui.wavefronts"/>
      <viewShortcut id="org.lanescope.ui.workgroups"/>
      <viewShortcut id="org.lanescope.ui.lanes"/>
      <viewShortcut id="org.lanescope.ui.mask"/>
      <viewShortcut id="org.lanescope.ui.lds"/>
    </perspectiveExtension>
    <perspectiveExtension targetID="org.eclipse.cdt.ui.CPerspective">
      <perspectiveShortcut id="org.lanescope.ui.perspective"/>
    </perspectiveExtension>
  </extension>

  <extension point="org.eclipse.ui.views">
    <category id="org.lanescope.ui.views" name="GPU Debug"/>
    <view id="org.lanescope.ui.wavefronts" name="Wavefronts" icon="icons/wavefronts.svg"
        category="org.lanescope.ui.views" class="org.lanescope.ui.views.WavefrontsView">
      <description>Every resident wave, with its place, state and mask.</description>
    </view>
    <view id="org.lanescope.ui.workgroups" name="Workgroups" icon="icons/map.svg"
        category="org.lanescope.ui.views" class="org.lanescope.ui.views.WorkgroupsView">
      <description>A map of the dispatch's workgroups: done, resident, waiting or faulted.</description>
    </view>
    <view id="org.lanescope.ui.lanes" name="Lanes" icon="icons/lanes.svg"
        category="org.lanescope.ui.views" class="org.lanescope.ui.views.LanesView">
      <description>Expressions and vector registers, in every lane.</description>
    </view>
    <view id="org.lanescope.ui.mask" name="Execution Mask" icon="icons/mask.svg"
        category="org.lanescope.ui.views" class="org.lanescope.ui.views.MaskView">
      <description>The active lanes of the focused wave, their history, and its workgroup.</description>
    </view>
    <view id="org.lanescope.ui.lds" name="LDS" icon="icons/lds.svg"
        category="org.lanescope.ui.views" class="org.lanescope.ui.views.MemoryView" allowMultiple="true">
      <description>The LDS of the focused workgroup, or a global buffer, as typed cells.</description>
    </view>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key sequence="M2+M3+G W" commandId="org.eclipse.ui.views.showView"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.eclipse.ui.views.showView.viewId" value="org.lanescope.ui.wavefronts"/>
    </key>
    <key sequence="M2+M3+G G" commandId="org.eclipse.ui.views.showView"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.eclipse.ui.views.showView.viewId" value="org.lanescope.ui.workgroups"/>
    </key>
    <key sequence="M2+M3+G L" commandId="org.eclipse.ui.views.showView"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.eclipse.ui.views.showView.viewId" value="org.lanescope.ui.lanes"/>
    </key>
    <key sequence="M2+M3+G E" commandId="org.eclipse.ui.views.showView"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.eclipse.ui.views.showView.viewId" value="org.lanescope.ui.mask"/>
    </key>
    <key sequence="M2+M3+G S" commandId="org.eclipse.ui.views.showView"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.eclipse.ui.views.showView.viewId" value="org.lanescope.ui.lds"/>
    </key>
    <key sequence="M2+M3+G D" commandId="org.eclipse.ui.views.showView"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.eclipse.ui.views.showView.viewId" value="org.eclipse.debug.ui.DebugView"/>
    </key>
    <key sequence="M2+M3+G C" commandId="org.eclipse.ui.views.showView"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.eclipse.ui.views.showView.viewId" value="org.eclipse.cdt.debug.ui.debuggerConsoleView"/>
    </key>
    <key sequence="M2+M3+G A" commandId="org.lanescope.ui.addToLanes"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+G I" commandId="org.lanescope.dsf.ui.goToWorkItem"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+G O" commandId="org.lanescope.dsf.ui.smallestGroup"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+G F" commandId="org.lanescope.dsf.ui.filterWaves"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+G P" commandId="org.lanescope.dsf.ui.pinWave"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+G M" commandId="org.lanescope.dsf.ui.mergeStacks"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+G T" commandId="org.lanescope.dsf.ui.fullNames"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>

  <extension point="org.eclipse.ui.themes">
    <themeElementCategory id="org.lanescope.ui.theme" label="GPU Debug"/>
    <fontDefinition id="org.lanescope.ui.valueFont" label="Values"
        categoryId="org.lanescope.ui.theme" defaultsTo="org.eclipse.jface.textfont">
      <description>The cells of the Lanes and LDS views. It must be monospaced.</description>
    </fontDefinition>
    <colorDefinition id="org.lanescope.ui.backgroundColor" label="Background"
        categoryId="org.lanescope.ui.theme" value="255,255,255">
      <description>The ground of the grids and of the mask.</description>
    </colorDefinition>
    <colorDefinition id="org.lanescope.ui.shadeColor" label="Headers and inactive lanes"
        categoryId="org.lanescope.ui.theme" value="243,245,247">
      <description>The ground of headers and of the rows of inactive lanes.</description>
    </colorDefinition>
    <colorDefinition id="org.lanescope.ui.ruleColor" label="Lines"
        categoryId="org.lanescope.ui.theme" value="216,221,227">
      <description>The lines between headers and cells.</description>
    </colorDefinition>
    <colorDefinition id="org.lanescope.ui.textColor" label="Text"
        categoryId="org.lanescope.ui.theme" value="31,35,40">
      <description>Values and titles.</description>
    </colorDefinition>
    <colorDefinition id="org.lanescope.ui.dimColor" label="Dimmed text"
        categoryId="org.lanescope.ui.theme" value="120,128,138">
      <description>The values of inactive lanes, addresses and legends.</description>
    </colorDefinition>
    <colorDefinition id="org.lanescope.ui.activeColor" label="Active lane"
        categoryId="org.lanescope.ui.theme" value="11,132,122">
      <description>Active lanes in every picture of a mask, and running waves.</description>
    </colorDefinition>
    <colorDefinition id="org.lanescope.ui.focusColor" label="Focus and selection"
        categoryId="org.lanescope.ui.theme" value="33,99,222">
      <description>The focused lane and wave, and selected cells.</description>
    </colorDefinition>
    <colorDefinition id="org.lanescope.ui.changedColor" label="Changed value"
        categoryId="org.lanescope.ui.theme" value="232,163,0">
      <description>Cells that differ from the previous stop.</description>
    </colorDefinition>
    <colorDefinition id="org.lanescope.ui.heatColor" label="Heat map"
        categoryId="org.lanescope.ui.theme" value="240,110,60">
      <description>The greatest value of a heat map.</description>
    </colorDefinition>
    <colorDefinition id="org.lanescope.ui.outlierColor" label="Outlier"
        categoryId="org.lanescope.ui.theme" value="138,56,200">
      <description>Values that lie far from those of the other lanes.</description>
    </colorDefinition>
    <colorDefinition id="org.lanescope.ui.barrierColor" label="Barrier"
        categoryId="org.lanescope.ui.theme" value="160,100,0">
      <description>Waves that wait at a barrier, and remarks on a mask.</description>
    </colorDefinition>
    <colorDefinition id="org.lanescope.ui.alarmColor" label="Fault and NaN"
        categoryId="org.lanescope.ui.theme" value="203,36,49">
      <description>Waves that have faulted, and values that are not a number.</description>
    </colorDefinition>
  </extension>

  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/dark.css">
      <themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/>
    </stylesheet>
  </extension>
  <extension point="org.eclipse.debug.ui.consoleColorProviders">
    <consoleColorProvider id="org.lanescope.ui.noticeColors" processType="org.lanescope.launch.program"
        class="org.lanescope.ui.console.NoticeColors"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.lanescope.ui.addToLanes" name="Add to Lanes View"
        description="Shows the selected expression in every lane"
        categoryId="org.eclipse.debug.ui.category.run" defaultHandler="org.lanescope.ui.views.AddToLanes">
      <commandParameter id="expression" name="Expression" optional="true"/>
    </command>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:#CEditorContext?before=additions">
      <command commandId="org.lanescope.ui.addToLanes" icon="icons/lanes.svg">
        <visibleWhen>
          <reference definitionId="org.lanescope.dsf.ui.gpuSessionSelected"/>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.debug.ui.VariableView?after=additions">
      <command commandId="org.lanescope.ui.addToLanes" icon="icons/lanes.svg">
        <visibleWhen>
          <reference definitionId="org.lanescope.dsf.ui.gpuSessionSelected"/>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.debug.ui.ExpressionView?after=additions">
      <command commandId="org.lanescope.ui.addToLanes" icon="icons/lanes.svg">
        <visibleWhen>
          <reference definitionId="org.lanescope.dsf.ui.gpuSessionSelected"/>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.lanescope.ui.wavefronts">
      <command commandId="org.lanescope.dsf.ui.fullNames" style="toggle"
          icon="platform:/plugin/org.lanescope.dsf.ui/icons/templates.svg"/>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="org.lanescope.ui.console.EngineConsoles"/>
  </extension>
</plugin>
