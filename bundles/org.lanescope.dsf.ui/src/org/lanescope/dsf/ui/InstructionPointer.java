package org.lanescope.dsf.ui;

import org.eclipse.cdt.dsf.debug.service.IStack.IFrameDMContext;
import org.eclipse.cdt.dsf.debug.ui.sourcelookup.IInstructionPointerPresentation;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.IEditorPart;
import org.jspecify.annotations.Nullable;

/**
 * Marks a frame's line with annotations of our own. The dark theme paints the Platform's in the
 * very grey that CDT gives to comments.
 */
public final class InstructionPointer implements IInstructionPointerPresentation {
  public static final String CURRENT = "org.lanescope.dsf.ui.currentLine";

  private static final String CALLER = "org.lanescope.dsf.ui.callerLine";

  @Override
  public Annotation getInstructionPointerAnnotation(IEditorPart editor, IFrameDMContext frame) {
    return new Pointer(frame);
  }

  @Override
  public @Nullable String getInstructionPointerAnnotationType(
      IEditorPart editor, IFrameDMContext frame) {
    return null;
  }

  @Override
  public @Nullable Image getInstructionPointerImage(IEditorPart editor, IFrameDMContext frame) {
    return null;
  }

  @Override
  public @Nullable String getInstructionPointerText(IEditorPart editor, IFrameDMContext frame) {
    return null;
  }

  /** CDT replaces an equal annotation, so a frame that is selected twice is marked once. */
  private static final class Pointer extends Annotation {
    private final IFrameDMContext frame;

    Pointer(IFrameDMContext frame) {
      super(
          frame.getLevel() == 0 ? CURRENT : CALLER,
          false,
          frame.getLevel() == 0 ? "The focused wave is here" : "The focused wave's call");
      this.frame = frame;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Pointer pointer && pointer.frame.equals(frame);
    }

    @Override
    public int hashCode() {
      return frame.hashCode();
    }
  }
}
