package org.lanescope.dsf.ui;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.cdt.debug.core.CDIDebugModel;
import org.eclipse.cdt.debug.core.model.ISteppingModeTarget;
import org.eclipse.cdt.dsf.debug.ui.actions.DsfSteppingModeTarget;
import org.eclipse.cdt.dsf.debug.ui.sourcelookup.DsfSourceDisplayAdapter;
import org.eclipse.cdt.dsf.debug.ui.sourcelookup.IInstructionPointerPresentation;
import org.eclipse.cdt.dsf.debug.ui.viewmodel.actions.DefaultRefreshAllTarget;
import org.eclipse.cdt.dsf.debug.ui.viewmodel.actions.IRefreshAllTarget;
import org.eclipse.cdt.dsf.service.DsfSession;
import org.eclipse.cdt.ui.text.c.hover.ICEditorTextHover;
import org.eclipse.debug.core.model.IDebugModelProvider;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IElementContentProvider;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IModelProxyFactory;
import org.eclipse.debug.ui.contexts.ISuspendTrigger;
import org.eclipse.debug.ui.sourcelookup.ISourceDisplay;
import org.eclipse.swt.custom.BusyIndicator;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchListener;
import org.eclipse.ui.PlatformUI;
import org.lanescope.dsf.launch.DebugModel;
import org.lanescope.dsf.memory.Waiting;
import org.lanescope.dsf.ui.control.StepKeys;
import org.lanescope.dsf.ui.hover.ValueHover;

/** Registers with a DSF session what the workbench asks of its launch and of its rows. */
final class SessionAdapters {
  private SessionAdapters() {}

  /** The model's DSF session, with the adapters in place unless the launch has been removed. */
  static synchronized DsfSession of(DebugModel model) {
    DsfSession dsf = model.program().session();
    if (dsf.getModelAdapter(ISuspendTrigger.class) == null) {
      model.whileAlive(() -> register(model, dsf));
    }
    return dsf;
  }

  private static void register(DebugModel model, DsfSession dsf) {
    var viewModel = new GpuViewModel(model);
    // The source display looks this up as it is made.
    dsf.registerModelAdapter(IInstructionPointerPresentation.class, new InstructionPointer());
    var sourceDisplay = new DsfSourceDisplayAdapter(dsf, model.sources());
    var steppingMode = new DsfSteppingModeTarget();
    IDebugModelProvider modelIds = () -> new String[] {CDIDebugModel.getPluginIdentifier()};
    Map<Class<?>, Object> adapters = new HashMap<>(RunCommands.handlers(model, steppingMode));
    adapters.put(IElementContentProvider.class, viewModel);
    adapters.put(IModelProxyFactory.class, viewModel);
    adapters.put(ISourceDisplay.class, sourceDisplay);
    adapters.put(ISteppingModeTarget.class, steppingMode);
    adapters.put(IDebugModelProvider.class, modelIds);
    adapters.put(IRefreshAllTarget.class, new DefaultRefreshAllTarget());
    adapters.put(ICEditorTextHover.class, new ValueHover(model.session()));
    adapters.put(Waiting.class, (Waiting) BusyIndicator::showWhile);
    adapters.forEach(dsf::registerModelAdapter);
    dsf.registerModelAdapter(ISuspendTrigger.class, new StopTrigger(model));
    StepKeys.install();
    var disposal =
        new Disposal(
            () -> {
              adapters.keySet().forEach(dsf::unregisterModelAdapter);
              viewModel.dispose();
              sourceDisplay.dispose();
            });
    PlatformUI.getWorkbench().addWorkbenchListener(disposal);
    model.onDispose(disposal::run);
  }

  /**
   * Happens once: when the launch is removed, or before the display goes, as launches outlive it.
   */
  private static final class Disposal implements IWorkbenchListener {
    private final Runnable action;
    private final IWorkbench workbench = PlatformUI.getWorkbench();
    private final AtomicBoolean done = new AtomicBoolean();

    Disposal(Runnable action) {
      this.action = action;
    }

    void run() {
      if (done.compareAndSet(false, true)) {
        workbench.removeWorkbenchListener(this);
        action.run();
      }
    }

    @Override
    public boolean preShutdown(IWorkbench closing, boolean forced) {
      return true;
    }

    @Override
    public void postShutdown(IWorkbench closed) {
      run();
    }
  }
}
