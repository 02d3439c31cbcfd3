package org.lanescope.launch.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.CellEditor;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnViewerEditor;
import org.eclipse.jface.viewers.ColumnViewerEditorActivationStrategy;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.EditingSupport;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.jface.viewers.TableViewerEditor;
import org.eclipse.jface.viewers.TextCellEditor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.lanescope.core.KernelOutline;

/** A row for each of a kernel's parameters, with its argument and the file to save it to. */
final class ArgumentTable {
  private static final int HEIGHT = 70;

  private final List<Row> rows = new ArrayList<>();
  private final TableViewer viewer;
  private final Runnable changed;

  private static final class Row {
    String parameter = "";
    String value = "";
    String output = "";
  }

  ArgumentTable(Form form) {
    changed = form.changed();
    var frame = new Composite(form.root(), SWT.NONE);
    var layout = new TableColumnLayout();
    frame.setLayout(layout);
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .span(Form.COLUMNS, 1)
        .hint(Form.WIDTH_HINT, HEIGHT)
        .applyTo(frame);
    viewer = new TableViewer(frame, SWT.BORDER | SWT.FULL_SELECTION);
    viewer.getTable().setHeaderVisible(true);
    viewer.getTable().setLinesVisible(true);
    viewer.setContentProvider(ArrayContentProvider.getInstance());
    column(layout, "Parameter", row -> (rows.indexOf(row) + 1) + "  " + row.parameter);
    editable(layout, "Argument", row -> row.value, (row, text) -> row.value = text);
    editable(layout, "Save to", row -> row.output, (row, text) -> row.output = text);
    TableViewerEditor.create(
        viewer,
        new ColumnViewerEditorActivationStrategy(viewer),
        ColumnViewerEditor.TABBING_HORIZONTAL | ColumnViewerEditor.TABBING_MOVE_TO_ROW_NEIGHBOR);
    viewer
        .getTable()
        .addListener(
            SWT.KeyDown,
            event -> {
              if (event.keyCode == SWT.F2 && !viewer.getSelection().isEmpty()) {
                viewer.editElement(viewer.getStructuredSelection().getFirstElement(), 1);
              }
            });
    viewer.setInput(rows);
  }

  void show(List<String> values, List<String> outputs) {
    rows.clear();
    for (int i = 0; i < values.size(); i++) {
      var row = new Row();
      row.value = values.get(i);
      row.output = i < outputs.size() ? outputs.get(i) : "";
      rows.add(row);
    }
    viewer.refresh();
  }

  /** Makes a row for each parameter. What was typed stays, unless it was for another parameter. */
  void fitTo(List<KernelOutline.Parameter> parameters) {
    rows.subList(Math.min(rows.size(), parameters.size()), rows.size()).clear();
    for (int i = 0; i < parameters.size(); i++) {
      if (i == rows.size()) {
        rows.add(new Row());
      }
      Row row = rows.get(i);
      boolean another =
          !row.parameter.isEmpty() && !row.parameter.equals(parameters.get(i).toString());
      if (another || row.value.isBlank()) {
        row.value = parameters.get(i).example();
        row.output = "";
      }
    }
    name(parameters);
  }

  void name(List<KernelOutline.Parameter> parameters) {
    for (int i = 0; i < Math.min(rows.size(), parameters.size()); i++) {
      rows.get(i).parameter = parameters.get(i).toString();
    }
    viewer.refresh();
  }

  List<String> values() {
    return rows.stream().map(row -> row.value).toList();
  }

  List<String> outputs() {
    return rows.stream().map(row -> row.output).toList();
  }

  private TableViewerColumn column(
      TableColumnLayout layout, String title, Function<Row, String> text) {
    var column = new TableViewerColumn(viewer, SWT.NONE);
    column.getColumn().setText(title);
    column.setLabelProvider(ColumnLabelProvider.createTextProvider(row -> text.apply((Row) row)));
    layout.setColumnData(column.getColumn(), new ColumnWeightData(1));
    return column;
  }

  private void editable(
      TableColumnLayout layout,
      String title,
      Function<Row, String> text,
      BiConsumer<Row, String> edit) {
    var editor = new TextCellEditor(viewer.getTable());
    column(layout, title, text)
        .setEditingSupport(
            new EditingSupport(viewer) {
              @Override
              protected boolean canEdit(Object row) {
                return true;
              }

              @Override
              protected CellEditor getCellEditor(Object row) {
                return editor;
              }

              @Override
              protected Object getValue(Object row) {
                return text.apply((Row) row);
              }

              @Override
              protected void setValue(Object row, Object value) {
                edit.accept((Row) row, value.toString());
                viewer.update(row, null);
                changed.run();
              }
            });
  }
}
