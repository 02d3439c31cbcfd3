package org.lanescope.dsf.ui.hover;

import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.lanescope.core.Variable;
import org.lanescope.dsf.FullNames;
import org.lanescope.protocol.ValueRequests.ChildQuery;
import org.lanescope.protocol.ValueRequests.ValueQuery;
import org.lanescope.protocol.Wire;

/** A value and its members as rows of "name = value". They are fetched when a row is opened. */
final class ValueTree {
  private static final int MOST_CHILDREN = 100;

  private final Hovered hovered;
  private final Tree tree;

  ValueTree(Composite parent, Hovered hovered) {
    this.hovered = hovered;
    tree = new Tree(parent, SWT.SINGLE | SWT.FULL_SELECTION);
    tree.addListener(SWT.Expand, event -> open((TreeItem) event.item));
    TreeItem root = new TreeItem(tree, SWT.NONE);
    fill(root, hovered.expression(), hovered.value());
    open(root);
    root.setExpanded(true);
  }

  Tree control() {
    return tree;
  }

  private static void fill(TreeItem item, String name, Variable value) {
    item.setText(name + " = " + value.text().describe(text -> text));
    if (value.children() > 0) {
      item.setData(value);
      new TreeItem(item, SWT.NONE).setText("…");
    }
  }

  private void open(TreeItem item) {
    if (!(item.getData() instanceof Variable parent)) {
      return;
    }
    item.setData(null);
    Display display = tree.getDisplay();
    var query = new ValueQuery(hovered.focus(), parent.expression(), null);
    hovered
        .engine()
        .children(new ChildQuery(query, 0, MOST_CHILDREN))
        .whenCompleteAsync(
            (children, failure) -> {
              if (item.isDisposed()) {
                return;
              }
              if (failure == null) {
                show(item, children, parent.children() - children.size());
              } else {
                item.getItem(0).setText(Wire.sentenceOf(failure));
              }
            },
            display);
  }

  private static void show(TreeItem parent, List<Variable> children, int more) {
    TreeItem placeholder = parent.getItem(0);
    for (Variable child : children) {
      fill(new TreeItem(parent, SWT.NONE), FullNames.of(child.name()), child);
    }
    if (more > 0) {
      new TreeItem(parent, SWT.NONE).setText(more + " more, which the Expressions view shows");
    }
    placeholder.dispose();
  }
}
