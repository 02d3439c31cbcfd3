package org.lanescope.dsf.context;

import org.eclipse.cdt.dsf.service.DsfSession;

/**
 * A session in which no frame can be looked at. It is no execution context, because CDT's
 * Disassembly view loses its place if it is given one before it has been given a frame.
 */
public final class SessionContext extends KeyedContext<String> {
  public SessionContext(DsfSession session) {
    super(session, "session");
  }
}
