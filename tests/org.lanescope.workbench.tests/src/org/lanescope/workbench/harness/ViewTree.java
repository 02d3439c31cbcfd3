package org.lanescope.workbench.harness;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.debug.ui.IDebugView;
import org.eclipse.jface.viewers.TreePath;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeColumn;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IViewPart;

/** The tree of one of the Platform's debug views, read and clicked as it is on the screen. */
public record ViewTree(Tree tree) {
  /** Brings the view to the front. */
  public static ViewTree of(String viewId) {
    IViewPart view = Ui.showView(viewId);
    return new ViewTree(Ui.call(() -> (Tree) ((IDebugView) view).getViewer().getControl()));
  }

  public static ViewTree debugView() {
    return of(IDebugUIConstants.ID_DEBUG_VIEW);
  }

  /** The visible rows, with " | " between their cells. For the UI thread. */
  public List<String> rows() {
    return items().map(this::textOf).toList();
  }

  /** Waits for a row that contains the text, and gives the whole row. */
  public String awaitRow(String text) {
    return Ui.waitFor("a row with " + text, this::rows, rows -> first(rows, text).isPresent())
        .stream()
        .filter(row -> row.contains(text))
        .findFirst()
        .orElseThrow();
  }

  public void awaitSelection(String text) {
    Ui.waitFor(
        "the selection of " + text,
        () -> Arrays.stream(tree.getSelection()).map(this::textOf).toList(),
        rows -> first(rows, text).isPresent());
  }

  public void select(String text) {
    onItem(
        text,
        item -> {
          tree.setSelection(item);
          send(SWT.Selection, item);
        });
  }

  public void expand(String text) {
    onItem(
        text,
        item -> {
          send(SWT.Expand, item);
          item.setExpanded(true);
        });
  }

  /**
   * Types into the Value column of a row of the active view, through the viewer's own cell editor.
   */
  public void edit(String text, String value) {
    select(text);
    Ui.run(
        () -> {
          var viewer = (TreeViewer) ((IDebugView) Ui.page().getActivePart()).getViewer();
          TreePath row = viewer.getStructuredSelection().getPaths()[0];
          int column =
              Arrays.stream(tree.getColumns()).map(TreeColumn::getText).toList().indexOf("Value");
          viewer.editElement(row, column);
          Text field = Ui.widgets(tree, Text.class).getLast();
          field.setText(value);
          field.notifyListeners(SWT.DefaultSelection, new Event());
        });
  }

  /** Whether the row's value has the background of a changed one. For the UI thread. */
  public boolean isHighlighted(String text) {
    return item(text)
        .filter(
            item ->
                IntStream.range(1, tree.getColumnCount())
                    .anyMatch(column -> !item.getBackground(column).equals(tree.getBackground())))
        .isPresent();
  }

  private void onItem(String text, Consumer<TreeItem> action) {
    Ui.waitUntil(
        "a row with " + text,
        () -> {
          Optional<TreeItem> item = item(text);
          item.ifPresent(action);
          return item.isPresent();
        });
  }

  private Optional<TreeItem> item(String text) {
    return items().filter(item -> textOf(item).contains(text)).findFirst();
  }

  private void send(int type, TreeItem item) {
    var event = new Event();
    event.item = item;
    tree.notifyListeners(type, event);
  }

  private Stream<TreeItem> items() {
    return Arrays.stream(tree.getItems()).flatMap(ViewTree::withChildren).toList().stream();
  }

  private static Stream<TreeItem> withChildren(TreeItem item) {
    TreeItem[] children = item.getExpanded() ? item.getItems() : new TreeItem[0];
    return Stream.concat(Stream.of(item), Arrays.stream(children).flatMap(ViewTree::withChildren));
  }

  private String textOf(TreeItem item) {
    return IntStream.range(0, Math.max(1, tree.getColumnCount()))
        .mapToObj(item::getText)
        .collect(Collectors.joining(" | "));
  }

  private static Optional<String> first(List<String> rows, String text) {
    return rows.stream().filter(row -> row.contains(text)).findFirst();
  }
}
