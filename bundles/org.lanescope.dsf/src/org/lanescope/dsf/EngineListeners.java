package org.lanescope.dsf;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.eclipse.core.runtime.SafeRunner;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.DispatchProgress;
import org.lanescope.core.Finding;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.Scheduling;
import org.lanescope.protocol.HostRequests;

/** Passes each event to several listeners, the one added last first. */
final class EngineListeners implements EngineListener {
  private final List<EngineListener> listeners = new CopyOnWriteArrayList<>();

  void add(EngineListener listener) {
    listeners.addFirst(listener);
  }

  @Override
  public void running(Running running) {
    tell(listener -> listener.running(running));
  }

  @Override
  public void stopped(Stopped stopped) {
    tell(listener -> listener.stopped(stopped));
  }

  @Override
  public void edited() {
    tell(EngineListener::edited);
  }

  @Override
  public void breakpointChanged(Breakpoint breakpoint) {
    tell(listener -> listener.breakpointChanged(breakpoint));
  }

  @Override
  public void found(Finding finding) {
    tell(listener -> listener.found(finding));
  }

  @Override
  public void breakpointsEdited(BreakpointEdits edits) {
    tell(listener -> listener.breakpointsEdited(edits));
  }

  @Override
  public void output(Output output) {
    tell(listener -> listener.output(output));
  }

  @Override
  public void exited(ProgramExit exit) {
    tell(listener -> listener.exited(exit));
  }

  @Override
  public void progress(Progress progress) {
    tell(listener -> listener.progress(progress));
  }

  @Override
  public void schedulingChanged(Scheduling scheduling) {
    tell(listener -> listener.schedulingChanged(scheduling));
  }

  @Override
  public void dispatchProgressed(DispatchProgress progress) {
    tell(listener -> listener.dispatchProgressed(progress));
  }

  @Override
  public void dispatchProgressEnded() {
    tell(EngineListener::dispatchProgressEnded);
  }

  @Override
  public void toGdb(HostRequests.GdbBytes bytes) {
    tell(listener -> listener.toGdb(bytes));
  }

  @Override
  public void hostLibraryLoaded() {
    tell(EngineListener::hostLibraryLoaded);
  }

  @Override
  public void disconnected() {
    tell(EngineListener::disconnected);
  }

  private void tell(Consumer<EngineListener> event) {
    for (EngineListener listener : listeners) {
      SafeRunner.run(() -> event.accept(listener));
    }
  }
}
