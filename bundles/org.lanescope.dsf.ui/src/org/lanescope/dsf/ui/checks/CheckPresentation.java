package org.lanescope.dsf.ui.checks;

import org.eclipse.core.resources.IMarker;
import org.eclipse.debug.core.model.IBreakpoint;
import org.eclipse.debug.core.model.IValue;
import org.eclipse.debug.ui.IDebugModelPresentationExtension;
import org.eclipse.debug.ui.IValueDetailListener;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.IEditorInput;
import org.jspecify.annotations.Nullable;

/** Labels a check's breakpoint. It has no source and no values. */
public final class CheckPresentation extends LabelProvider
    implements IDebugModelPresentationExtension {
  @Override
  public boolean requiresUIThread(Object element) {
    return true;
  }

  @Override
  public String getText(Object element) {
    return element instanceof IBreakpoint breakpoint && breakpoint.getMarker() != null
        ? breakpoint.getMarker().getAttribute(IMarker.MESSAGE, "")
        : "";
  }

  @Override
  public @Nullable Image getImage(Object element) {
    return ResourceLocator.imageDescriptorFromBundle(CheckPresentation.class, "icons/check.svg")
        .map(JFaceResources.getResources()::get)
        .orElse(null);
  }

  @Override
  public @Nullable IEditorInput getEditorInput(Object element) {
    return null;
  }

  @Override
  public @Nullable String getEditorId(IEditorInput input, Object element) {
    return null;
  }

  @Override
  public void setAttribute(String attribute, Object value) {}

  @Override
  public void computeDetail(IValue value, IValueDetailListener listener) {
    listener.detailComputed(value, null);
  }
}
