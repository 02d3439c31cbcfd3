<?xml version="1.0" encoding="UTF-8"?>
<?NLS TYPE="org.eclipse.help.contexts"?>
<contexts>
  <context id="wavefronts" title="Wavefronts">
    <description>Every resident wave, with its place, state and mask. Select one to move the focus.</description>
    <topic href="manual/views.html#wavefronts" label="Wavefronts"/>
    <topic href="manual/many-waves.html" label="Thousands of waves"/>
    <topic href="manual/keys.html" label="Keys"/>
  </context>
  <context id="workgroups" title="Workgroups">
    <description>Which workgroups of the dispatch are done, resident, waiting or faulted. Click a resident one to move the focus.</description>
    <topic href="manual/many-waves.html#the-map-of-workgroups" label="The map of workgroups"/>
  </context>
  <context id="lanes" title="Lanes">
    <description>Expressions and vector registers in every lane of the focused wave.</description>
    <topic href="manual/views.html#lanes" label="Lanes"/>
    <topic href="manual/expressions.html" label="Expressions"/>
  </context>
  <context id="mask" title="Execution Mask">
    <description>The active lanes of the focused wave. Click a lane to focus it.</description>
    <topic href="manual/views.html#execution-mask" label="Execution Mask"/>
  </context>
  <context id="lds" title="LDS">
    <description>The LDS of the focused workgroup, or a global buffer, as typed cells.</description>
    <topic href="manual/views.html#lds" label="LDS"/>
  </context>
  <context id="console" title="Debugger Console">
    <description>Commands as in GDB, for the focused wave and lane. Type help for the list.</description>
    <topic href="manual/debugging.html#the-debugger-console" label="The Debugger Console"/>
    <topic href="manual/command-line.html" label="The commands"/>
  </context>
  <context id="filterWaves" title="Filter Waves">
    <description>Lists only the waves of an expression, some workgroups, a state or a GPU.</description>
    <topic href="manual/many-waves.html#filters" label="Filters"/>
  </context>
  <context id="goToWorkItem" title="Go to Work-Item">
    <description>Focuses a work-item by its coordinates, or runs until it is resident.</description>
    <topic href="manual/breakpoints.html" label="Breakpoints and run control"/>
  </context>
  <context id="breakpointFilters" title="GPU Filters">
    <description>Limits a breakpoint to some workgroups or work-items.</description>
    <topic href="manual/breakpoints.html#in-eclipse" label="Breakpoints in Eclipse"/>
  </context>
  <context id="gpuTab" title="GPU">
    <description>Whether the program runs on the simulator or a GPU, and how.</description>
    <topic href="manual/launching.html#the-launch-configuration" label="The launch configuration"/>
    <topic href="manual/real-gpus.html" label="Real GPUs"/>
    <topic href="manual/simulator.html" label="The simulator"/>
  </context>
  <context id="mainTab" title="Main">
    <description>What the launch opens: a kernel alone, a running process, or a core file.</description>
    <topic href="manual/kernel-alone.html#in-eclipse" label="A kernel alone"/>
    <topic href="manual/real-gpus.html#attaching-and-detaching" label="Attaching"/>
    <topic href="manual/core-files.html#in-eclipse" label="Core files"/>
  </context>
  <context id="remoteTab" title="Remote">
    <description>Runs the debug engine on another machine, behind a command such as ssh or srun.</description>
    <topic href="manual/remote.html" label="Remote machines"/>
  </context>
  <context id="hsaToolsTab" title="HSA Tools">
    <description>Loads ROCdebug-agent into the program, so that a crash leaves a log of its waves.</description>
    <topic href="manual/hsa-tools.html#in-eclipse" label="The HSA tools"/>
  </context>
  <context id="crashReport" title="Crash report">
    <description>The faults and the waves of a crash log or a snapshot, grouped by place.</description>
    <topic href="manual/crash-logs.html#in-eclipse" label="Crash logs"/>
    <topic href="manual/snapshots.html" label="Snapshots"/>
  </context>
  <context id="setup" title="GPU set-up">
    <description>Checks what debugging on a real GPU needs.</description>
    <topic href="manual/real-gpus.html#in-eclipse" label="Real GPUs"/>
  </context>
</contexts>
