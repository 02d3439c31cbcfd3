package org.lanescope.hsa.ui;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.CellEditor;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.ComboBoxCellEditor;
import org.eclipse.jface.viewers.EditingSupport;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.jface.viewers.TextCellEditor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.lanescope.hsa.HsaSettings;
import org.lanescope.hsa.HsaVariable;

/** The related variables, whose values are edited in place. */
final class VariableTable {
  private final TableViewer viewer;
  private final Edits edits;
  private HsaSettings shown = new HsaSettings(Map.of());

  VariableTable(Composite parent, Edits edits) {
    this.edits = edits;
    var holder = new Composite(parent, SWT.NONE);
    holder.setLayout(new TableColumnLayout());
    GridDataFactory.fillDefaults().grab(true, true).hint(Controls.WIDTH_HINT, 130).applyTo(holder);
    viewer = new TableViewer(holder, SWT.BORDER | SWT.FULL_SELECTION);
    viewer.getTable().setHeaderVisible(true);
    addColumn("Related variable", 60, HsaVariable::name);
    addColumn("Value", 12, this::valueOf).setEditingSupport(new ValueEditing());
    addColumn("Meaning", 50, HsaVariable::description);
    viewer.setContentProvider(ArrayContentProvider.getInstance());
    viewer.setInput(HsaVariable.values());
  }

  void show(HsaSettings settings) {
    shown = settings;
    viewer.update(HsaVariable.values(), null);
  }

  private String valueOf(HsaVariable variable) {
    return shown.get(variable).orElse("");
  }

  private TableViewerColumn addColumn(
      String title, int weight, Function<HsaVariable, String> text) {
    var column = new TableViewerColumn(viewer, SWT.NONE);
    column.getColumn().setText(title);
    column.setLabelProvider(
        ColumnLabelProvider.createTextProvider(row -> text.apply((HsaVariable) row)));
    ((TableColumnLayout) viewer.getTable().getParent().getLayout())
        .setColumnData(column.getColumn(), new ColumnWeightData(weight));
    return column;
  }

  private final class ValueEditing extends EditingSupport {
    private final TextCellEditor text = new TextCellEditor(viewer.getTable());
    private final ComboBoxCellEditor choice =
        new ComboBoxCellEditor(viewer.getTable(), new String[0], SWT.READ_ONLY);

    ValueEditing() {
      super(viewer);
    }

    @Override
    protected boolean canEdit(Object row) {
      return true;
    }

    @Override
    protected CellEditor getCellEditor(Object row) {
      HsaVariable variable = (HsaVariable) row;
      if (variable.choices().isEmpty()) {
        return text;
      }
      choice.setItems(choices(variable).toArray(String[]::new));
      return choice;
    }

    @Override
    protected Object getValue(Object row) {
      HsaVariable variable = (HsaVariable) row;
      return variable.choices().isEmpty()
          ? valueOf(variable)
          : choices(variable).indexOf(valueOf(variable));
    }

    @Override
    protected void setValue(Object row, Object value) {
      HsaVariable variable = (HsaVariable) row;
      String chosen =
          value instanceof Integer index
              ? choices(variable).get(Math.max(0, index))
              : value.toString().strip();
      if (!chosen.equals(valueOf(variable))) {
        edits.change(settings -> settings.with(variable, chosen));
      }
    }

    /** A value from the Environment tab is kept, even if it is not one that is offered. */
    private List<String> choices(HsaVariable variable) {
      return Stream.of(List.of(""), variable.choices(), List.of(valueOf(variable)))
          .flatMap(List::stream)
          .distinct()
          .toList();
    }
  }
}
