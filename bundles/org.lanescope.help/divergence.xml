<?xml version="1.0" encoding="UTF-8"?>
<cheatsheet title="Watch a wave diverge">
  <intro href="/org.lanescope.help/manual/index.html">
    <description>
      In this kernel even and odd work-items take different branches. You will see a wave run
      one branch and then the other. You need neither a GPU nor a compiler.
    </description>
  </intro>
  <item title="Create the example" href="/org.lanescope.help/manual/launching.html#the-example" skip="true">
    <description>
      Choose <b>File &gt; New &gt; Example &gt; HIP Example Project</b> and press <b>Finish</b>.
      The project comes built, with a breakpoint in the else branch of its kernel.
      Skip this if you have hip-example already.
    </description>
    <command required="false" serialization="org.eclipse.ui.newWizard(newWizardId=org.lanescope.examples.wizard)"/>
  </item>
  <item title="Debug it" href="/org.lanescope.help/manual/launching.html" skip="true">
    <description>
      Click in pairs.hip, and press <b>Debug</b> (F11). The program starts on the simulator,
      and its waves stop at the breakpoint.
    </description>
    <command required="false" serialization="org.lanescope.examples.debug"/>
  </item>
  <item title="See who takes part" href="/org.lanescope.help/manual/views.html#execution-mask" skip="true">
    <description>
      The lanes of a wave share one program counter, so the wave runs both branches in turn.
      <b>Execution Mask</b> shows every second lane active: the even work-items.
    </description>
    <command required="false" serialization="org.eclipse.ui.views.showView(org.eclipse.ui.views.showView.viewId=org.lanescope.ui.mask)"/>
  </item>
  <item title="Compare the lanes" href="/org.lanescope.help/manual/views.html#lanes" skip="true">
    <description>
      Type <b>item</b> in the left field of <b>Lanes</b> and press Enter. Each row is a lane.
      The dimmed ones wait for their own branch.
    </description>
    <command required="false" serialization="org.lanescope.ui.addToLanes(expression=item)"/>
  </item>
  <item title="Follow an odd lane" href="/org.lanescope.help/manual/debugging.html#running-and-stepping" skip="true">
    <description>
      Steps follow the focused lane. Click an empty box in <b>Execution Mask</b>, such as lane 1.
    </description>
  </item>
  <item title="Step into the other branch" href="/org.lanescope.help/manual/debugging.html#running-and-stepping" skip="true">
    <description>
      Press <b>Step Over</b> (F6). The wave finishes the else branch and stops in the other,
      and the mask flips to the odd lanes.
    </description>
    <command required="false" serialization="org.eclipse.debug.ui.commands.StepOver"/>
  </item>
  <item title="Look at shared memory" href="/org.lanescope.help/manual/views.html#lds" skip="true">
    <description>
      <b>LDS</b> shows tile, which the workgroup filled before its barrier. Each odd lane
      now reads the cell of its even neighbour.
    </description>
    <command required="false" serialization="org.eclipse.ui.views.showView(org.eclipse.ui.views.showView.viewId=org.lanescope.ui.lds)"/>
  </item>
  <item title="Finish" href="/org.lanescope.help/manual/debugging.html" skip="true">
    <description>
      Press <b>Resume</b> (F8). The Console says that all results match the CPU's.
    </description>
    <command required="false" serialization="org.eclipse.debug.ui.commands.Resume"/>
  </item>
</cheatsheet>
