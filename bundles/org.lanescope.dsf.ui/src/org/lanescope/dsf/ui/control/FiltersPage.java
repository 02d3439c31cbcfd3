package org.lanescope.dsf.ui.control;

import java.util.LinkedHashMap;
import java.util.Map;
import org.eclipse.cdt.debug.core.model.ICBreakpoint;
import org.eclipse.cdt.debug.ui.breakpoints.ICBreakpointContext;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.dialogs.PropertyPage;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.GridFilter;
import org.lanescope.core.LanescopeException;
import org.lanescope.dsf.breakpoints.GpuFilters;
import org.lanescope.dsf.ui.HelpContexts;

/** The page of a C breakpoint's properties that narrows it to some workgroups and work-items. */
public final class FiltersPage extends PropertyPage {
  private static final String HELP =
      "In GPU code, stop only for these coordinates: X, X,Y or X,Y,Z, each a number, a range such"
          + " as 4-7, or *. Work-items are counted within their workgroup.";
  private static final int HELP_WIDTH = 360;

  private final Map<String, Text> fields = new LinkedHashMap<>();

  public FiltersPage() {
    noDefaultAndApplyButton();
  }

  @Override
  protected Control createContents(Composite parent) {
    HelpContexts.attach(parent, "breakpointFilters");
    var page = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).applyTo(page);
    var help = new Label(page, SWT.WRAP);
    help.setText(HELP);
    GridDataFactory.fillDefaults().span(2, 1).hint(HELP_WIDTH, SWT.DEFAULT).applyTo(help);
    addField(page, "Work&groups:", GpuFilters.WORKGROUPS);
    addField(page, "Work-&items:", GpuFilters.WORK_ITEMS);
    return page;
  }

  private void addField(Composite page, String label, String attribute) {
    new Label(page, SWT.NONE).setText(label);
    var field = new Text(page, SWT.BORDER);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(field);
    field.setMessage("all");
    field.setText(
        getElement() instanceof ICBreakpointContext context
            ? context.getPreferenceStore().getString(attribute)
            : marker().getAttribute(attribute, ""));
    field.addListener(SWT.Modify, _ -> validate());
    fields.put(attribute, field);
  }

  private IMarker marker() {
    return Adapters.adapt(getElement(), ICBreakpoint.class).getMarker();
  }

  private void validate() {
    try {
      fields.values().forEach(field -> GridFilter.parse(field.getText()));
      setErrorMessage(null);
    } catch (LanescopeException e) {
      setErrorMessage(e.getMessage());
    }
    setValid(getErrorMessage() == null);
  }

  /** The dialog saves this store, which for a new breakpoint also makes its marker. */
  @Override
  protected @Nullable IPreferenceStore doGetPreferenceStore() {
    return getElement() instanceof ICBreakpointContext context
        ? context.getPreferenceStore()
        : null;
  }

  @Override
  public boolean performOk() {
    try {
      for (Map.Entry<String, Text> field : fields.entrySet()) {
        String text = field.getValue().getText().strip();
        if (getElement() instanceof ICBreakpointContext context) {
          context.getPreferenceStore().setValue(field.getKey(), text);
        } else {
          marker().setAttribute(field.getKey(), text);
        }
      }
      return true;
    } catch (CoreException e) {
      setErrorMessage(e.getMessage());
      return false;
    }
  }
}
