package org.lanescope.workbench;

import java.util.function.BiConsumer;
import org.eclipse.cdt.debug.core.model.provisional.IMemorySpaceAwareMemoryBlock;
import org.eclipse.cdt.dsf.concurrent.DataRequestMonitor;
import org.eclipse.cdt.dsf.concurrent.Query;
import org.eclipse.cdt.dsf.debug.service.IExpressions;
import org.eclipse.cdt.dsf.debug.service.IExpressions.IExpressionDMContext;
import org.eclipse.cdt.dsf.debug.service.IExpressions2;
import org.eclipse.cdt.dsf.debug.service.IFormattedValues;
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
public record Services(Debuggee debuggee) {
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

  public String register(String name, String format) {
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

  public String value(String expression, String format) {
    return valueOf(expression(expression), format);
  }

  /** Displays a pointer as an array, opens these rows one below the other, and reads the last. */
  public String element(String pointer, int length, int... rows) {
    IExpressionDMContext original = expression(pointer);
    IExpressionDMContext row =
        ask(
            IExpressions2.class,
            (service, done) ->
                done.done(
                    service.createCastedExpression(
                        original, new IExpressions2.CastInfo(0, length))));
    for (int index : rows) {
      IExpressionDMContext parent = row;
      IExpressionDMContext[] page =
          ask(
              IExpressions.class,
              (service, done) -> service.getSubExpressions(parent, index, 1, done));
      row = page[0];
    }
    return valueOf(row, IFormattedValues.NATURAL_FORMAT);
  }

  private IExpressionDMContext expression(String text) {
    return ask(
        IExpressions.class, (service, done) -> done.done(service.createExpression(frame(), text)));
  }

  private String valueOf(IExpressionDMContext row, String format) {
    FormattedValueDMData value =
        ask(
            IExpressions.class,
            (service, done) ->
                service.getFormattedExpressionValue(
                    service.getFormattedValueContext(row, format), done));
    return value.getFormattedValue();
  }

  /** The address space in which the Memory view opens an expression. */
  public String spaceOf(String expression) throws DebugException {
    return ((IMemorySpaceAwareMemoryBlock) memory(expression)).getMemorySpaceID();
  }

  public IMemoryBlockExtension memory(String expression) throws DebugException {
    var retrieval =
        (IMemoryBlockRetrievalExtension) frame().getAdapter(IMemoryBlockRetrieval.class);
    return retrieval.getExtendedMemoryBlock(expression, frame());
  }
}
