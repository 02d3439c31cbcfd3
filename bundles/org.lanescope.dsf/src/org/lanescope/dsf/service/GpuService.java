package org.lanescope.dsf.service;

import java.util.Hashtable;
import java.util.List;
import java.util.Optional;
import org.eclipse.cdt.dsf.concurrent.ImmediateRequestMonitor;
import org.eclipse.cdt.dsf.concurrent.RequestMonitor;
import org.eclipse.cdt.dsf.datamodel.DMContexts;
import org.eclipse.cdt.dsf.datamodel.IDMContext;
import org.eclipse.cdt.dsf.datamodel.IDMEvent;
import org.eclipse.cdt.dsf.service.AbstractDsfService;
import org.eclipse.cdt.dsf.service.DsfSession;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.dsf.EngineSession;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.context.FrameContext;
import org.lanescope.dsf.context.ProgramContext;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;

/** What all services share: the session, the program's context, and being registered. */
public abstract class GpuService extends AbstractDsfService {
  final EngineSession gpu;
  final ProgramContext program;
  private final List<Class<?>> roles;

  GpuService(EngineSession gpu, ProgramContext program, Class<?>... roles) {
    super(program.session());
    this.gpu = gpu;
    this.program = program;
    this.roles = List.of(roles);
  }

  @Override
  public final void initialize(RequestMonitor monitor) {
    super.initialize(new ImmediateRequestMonitor());
    register(
        roles.stream().map(Class::getName).toArray(String[]::new), new Hashtable<String, Object>());
    gpu.addListener(this::changed);
    monitor.done();
  }

  @Override
  public final void shutdown(RequestMonitor monitor) {
    unregister();
    super.shutdown(monitor);
  }

  /** This bundle is never started, so the services are registered in DSF's name. */
  @Override
  protected final BundleContext getBundleContext() {
    return FrameworkUtil.getBundle(DsfSession.class).getBundleContext();
  }

  /** Told of each change of the session, on its executor. */
  void changed(GpuSession.Change change) {}

  final void dispatch(IDMEvent<?> event) {
    if (getSession().isActive()) {
      getSession().dispatchEvent(event, getProperties());
    }
  }

  /** The frame that a context belongs to, or else the session's focus. */
  final Optional<Focus> focusOf(IDMContext context) {
    return Optional.ofNullable(DMContexts.getAncestorOfType(context, FrameContext.class))
        .map(FrameContext::key)
        .or(() -> gpu.snapshot().focus());
  }

  final Focus requireFocus(IDMContext context) {
    return focusOf(context)
        .orElseThrow(() -> new LanescopeException("No wave is suspended at present."));
  }
}
