package org.lanescope.dsf.context;

import org.eclipse.cdt.dsf.debug.service.IStack.IFrameDMContext;
import org.lanescope.core.Focus;

/** A frame as one lane of one wave sees it. It stays the same across steps. */
public final class FrameContext extends KeyedContext<Focus> implements IFrameDMContext {
  FrameContext(ProgramContext program, Focus focus) {
    super(program.session(), focus, program);
  }

  @Override
  public int getLevel() {
    return key().frame();
  }
}
