package org.lanescope.dsf.ui.tree;

import org.eclipse.cdt.dsf.datamodel.IDMContext;
import org.eclipse.cdt.dsf.ui.viewmodel.AbstractVMContext;
import org.eclipse.cdt.dsf.ui.viewmodel.IVMNode;
import org.eclipse.cdt.dsf.ui.viewmodel.datamodel.IDMVMContext;
import org.jspecify.annotations.Nullable;
import org.lanescope.dsf.context.ProgramContext;
import org.lanescope.dsf.context.SessionContext;

/**
 * A row of the Debug view. Other views see it as the frame that it stands for, or else the focused
 * one.
 */
final class Row extends AbstractVMContext implements IDMVMContext {
  private final DebugTree tree;
  private final RowId id;

  Row(IVMNode node, DebugTree tree, RowId id) {
    super(node);
    this.tree = tree;
    this.id = id;
  }

  RowId id() {
    return id;
  }

  boolean belongsTo(DebugTree other) {
    return tree == other;
  }

  @Override
  public IDMContext getDMContext() {
    ProgramContext program = tree.model().program();
    Outline outline = tree.outline();
    return outline
        .focusOf(id)
        .or(outline.snapshot()::focus)
        .filter(focus -> outline.snapshot().isStopped())
        .<IDMContext>map(program::frame)
        .orElseGet(() -> new SessionContext(program.session()));
  }

  @Override
  public <T> T getAdapter(Class<T> type) {
    T adapter = super.getAdapter(type);
    if (adapter != null) {
      return adapter;
    }
    IDMContext context = getDMContext();
    return type.isInstance(context) ? type.cast(context) : context.getAdapter(type);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Row row && row.tree == tree && row.id.equals(id);
  }

  @Override
  public int hashCode() {
    return id.hashCode();
  }

  @Override
  public String toString() {
    return id.toString();
  }
}
