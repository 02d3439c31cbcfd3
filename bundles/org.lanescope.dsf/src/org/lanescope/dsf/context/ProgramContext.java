package org.lanescope.dsf.context;

import org.eclipse.cdt.dsf.debug.service.IDisassembly.IDisassemblyDMContext;
import org.eclipse.cdt.dsf.debug.service.IMemory.IMemoryDMContext;
import org.eclipse.cdt.dsf.debug.service.IRunControl.IExecutionDMContext;
import org.eclipse.cdt.dsf.debug.service.ISourceLookup.ISourceLookupDMContext;
import org.eclipse.cdt.dsf.service.DsfSession;
import org.lanescope.core.Focus;

/** The program of a session, at the root of all its contexts. */
public final class ProgramContext extends KeyedContext<String>
    implements IExecutionDMContext,
        IMemoryDMContext,
        IDisassemblyDMContext,
        ISourceLookupDMContext {
  private final DsfSession session;

  public ProgramContext(DsfSession session) {
    super(session, "program");
    this.session = session;
  }

  public DsfSession session() {
    return session;
  }

  public FrameContext frame(Focus focus) {
    return new FrameContext(this, focus);
  }
}
