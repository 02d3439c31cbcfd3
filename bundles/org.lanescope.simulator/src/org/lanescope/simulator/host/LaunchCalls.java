package org.lanescope.simulator.host;

import org.lanescope.codeobject.MangledNames;
import org.lanescope.core.Dim3;

/** The calls that launch a kernel, by its host stub or by a module's function. */
final class LaunchCalls {
  private static final int STUB_STREAM = 7;
  private static final int MODULE_STREAM = 8;

  private final Launches launches;
  private final Streams streams;
  private final EventCalls events;
  private final Registrations registrations;
  private final ModuleCalls modules;

  LaunchCalls(
      Launches launches,
      Streams streams,
      EventCalls events,
      Registrations registrations,
      ModuleCalls modules) {
    this.launches = launches;
    this.streams = streams;
    this.events = events;
    this.registrations = registrations;
    this.modules = modules;
  }

  void addTo(CallTable table) {
    table.add(call -> launchStub(call, call.word(6), false), "hipLaunchKernel");
    table.add(call -> launchStub(call, call.unsigned(6), true), "hipLaunchCooperativeKernel");
    table.add(
        call -> betweenEvents(call, STUB_STREAM, 8, () -> launchStub(call, call.word(6), false)),
        "hipExtLaunchKernel");
    table.add(
        call -> launchFunction(call, shape(call, call.axes(1), false), call.word(10)),
        "hipModuleLaunchKernel");
    table.add(
        call -> launchFunction(call, shape(call, call.axes(1), true), 0),
        "hipModuleLaunchCooperativeKernel");
    table.add(
        this::launchWorkItems,
        "hipExtModuleLaunchKernel",
        "hipHccModuleLaunchKernel",
        "_Z24hipExtModuleLaunchKernelP18ihipModuleSymbol_tjjjjjjmP12ihipStream_tPPvS4_P11ihipEvent_tS6_j",
        "_Z24hipHccModuleLaunchKernelP18ihipModuleSymbol_tjjjjjjmP12ihipStream_tPPvS4_P11ihipEvent_tS6_");
  }

  private void launchStub(Call call, long dynamicLdsBytes, boolean cooperative) {
    submit(
        call,
        STUB_STREAM,
        registrations.function(call.word(0)),
        new Launches.Shape(call.dim3(1), call.dim3(3), dynamicLdsBytes, cooperative),
        new Launches.Arguments(call.word(5), 0));
  }

  private void launchFunction(Call call, Launches.Shape shape, long extra) {
    submit(
        call,
        MODULE_STREAM,
        modules.function(call.word(0)),
        shape,
        new Launches.Arguments(call.word(9), extra));
  }

  /** These functions count the grid in work-items. */
  private void launchWorkItems(Call call) {
    Dim3 workgroups = new Dim3(workgroups(call, 0), workgroups(call, 1), workgroups(call, 2));
    betweenEvents(
        call,
        MODULE_STREAM,
        11,
        () -> launchFunction(call, shape(call, workgroups, false), call.word(10)));
  }

  private static int workgroups(Call call, int axis) {
    long workItems = call.unsigned(1 + axis);
    long size = Math.max(1, call.unsigned(4 + axis));
    if (workItems % size != 0) {
      throw CallTable.notProvided(
          MangledNames.plainName(call.name()) + " with a grid that ends in a partial workgroup");
    }
    return (int) (workItems / size);
  }

  private static Launches.Shape shape(Call call, Dim3 workgroups, boolean cooperative) {
    return new Launches.Shape(workgroups, call.axes(4), call.unsigned(7), cooperative);
  }

  private void submit(
      Call call,
      int streamIndex,
      DeviceSymbol function,
      Launches.Shape shape,
      Launches.Arguments arguments) {
    HipStream stream = streams.of(call, streamIndex);
    streams.submit(call, stream, launches.launch(function, stream.gpu(), shape, arguments));
  }

  /** Records the events of two arguments in a row, unless they are null, around a launch. */
  private void betweenEvents(Call call, int streamIndex, int eventIndex, Runnable launch) {
    HipStream stream = streams.of(call, streamIndex);
    if (call.word(eventIndex) != 0) {
      events.record(call, call.word(eventIndex), stream);
    }
    launch.run();
    if (call.word(eventIndex + 1) != 0) {
      events.record(call, call.word(eventIndex + 1), stream);
    }
  }
}
