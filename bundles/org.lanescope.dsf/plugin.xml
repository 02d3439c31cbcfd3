<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="checkBreakpoint" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.debug.core.breakpointMarker"/>
    <persistent value="true"/>
    <attribute name="org.lanescope.breakpoint.check"/>
  </extension>
  <extension point="org.eclipse.debug.core.breakpoints">
    <breakpoint id="org.lanescope.dsf.checkBreakpoint" name="GPU Checks"
        markerType="org.lanescope.dsf.checkBreakpoint"
        class="org.lanescope.dsf.breakpoints.CheckBreakpoint"/>
  </extension>
  <extension id="finding" name="GPU Finding" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.cdt.core.problem"/>
    <persistent value="false"/>
  </extension>
</plugin>
