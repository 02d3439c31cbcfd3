package org.lanescope.workbench;

import java.util.function.BiConsumer;
import org.eclipse.cdt.dsf.concurrent.DataRequestMonitor;
import org.eclipse.cdt.dsf.concurrent.Query;
import org.eclipse.cdt.dsf.debug.service.IFormattedValues.FormattedValueDMData;
import org.eclipse.cdt.dsf.debug.service.IRegisters;
import org.eclipse.cdt.dsf.debug.service.IRegisters.IRegisterDMContext;
import org.eclipse.cdt.dsf.service.DsfServicesTracker;
import org.eclipse.cdt.dsf.service.DsfSession;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.model.IMemoryBlockExtension;
import org.eclipse.debug.core.model.IMemoryBlockRetrieval;
import org.eclipse.debug.core.model.IMemoryBlockRetrievalExtension;
import org.lanescope.dsf.context.FrameContext;
import org.lanescope.dsf.context.ProgramContext;
import org.lanescope.dsf.launch.GpuLaunch;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Ui;
import org.osgi.framework.FrameworkUtil;

/** Calls a session's DSF services as CDT's views do, and waits for their answers. */
record Services(Debuggee debuggee) {
  ProgramContext program() {
    return ((GpuLaunch) debuggee.launch()).model().program();
  }

  FrameContext frame() {
    return program().frame(debuggee.focus().focus());
  }

  <S, T> T ask(Class<S> type, BiConsumer<S, DataRequestMonitor<T>> request) {
    var query =
        new Query<T>() {
          @Override
          protected void execute(DataRequestMonitor<T> monitor) {
            var tracker =
                new DsfServicesTracker(
                    FrameworkUtil.getBundle(DsfSession.class).getBundleContext(),
                    program().getSessionId());
            request.accept(tracker.getService(type), monitor);
            tracker.dispose();
          }
        };
    program().session().getExecutor().execute(query);
    return Ui.await(query);
  }

  String register(String name, String format) {
    IRegisterDMContext register = register(name);
    FormattedValueDMData value =
        ask(
            IRegisters.class,
            (service, done) ->
                service.getFormattedExpressionValue(
                    service.getFormattedValueContext(register, format), done));
    return value.getFormattedValue();
  }

  void setRegister(String name, String text, String format) {
    IRegisterDMContext register = register(name);
    ask(IRegisters.class, (service, done) -> service.writeRegister(register, text, format, done));
  }

  private IRegisterDMContext register(String name) {
    return ask(IRegisters.class, (service, done) -> service.findRegister(frame(), name, done));
  }

  IMemoryBlockExtension memory(String expression) throws DebugException {
    var retrieval =
        (IMemoryBlockRetrievalExtension) frame().getAdapter(IMemoryBlockRetrieval.class);
    return retrieval.getExtendedMemoryBlock(expression, frame());
  }
}
