package org.lanescope.dsf.service;

import org.eclipse.cdt.dsf.datamodel.IDMContext;
import org.eclipse.cdt.dsf.debug.service.IExpressions.IExpressionDMContext;
import org.eclipse.cdt.dsf.debug.service.IExpressions.IIndexedPartitionDMContext;
import org.eclipse.cdt.dsf.debug.service.IExpressions2.CastInfo;
import org.eclipse.cdt.dsf.debug.service.IExpressions2.ICastedExpressionDMContext;
import org.eclipse.cdt.dsf.service.DsfSession;
import org.jspecify.annotations.Nullable;
import org.lanescope.dsf.context.KeyedContext;

/** A row of the Variables and Expressions views. */
class ExpressionContext extends KeyedContext<ExpressionContext.Key>
    implements IExpressionDMContext {
  /**
   * What tells a row from the others of its frame.
   *
   * @param elements set if the row stands for these elements, in place of the value itself
   */
  record Key(String expression, String name, @Nullable Elements elements) {}

  ExpressionContext(DsfSession session, IDMContext parent, Key key) {
    super(session, key, parent);
  }

  @Override
  public String getExpression() {
    return key().expression();
  }

  /** A group of the elements of a long array. */
  static final class Group extends ExpressionContext implements IIndexedPartitionDMContext {
    private final Elements elements;

    Group(DsfSession session, IDMContext parent, String array, Elements elements) {
      super(session, parent, new Key(array, "", elements));
      this.elements = elements;
    }

    /** CDT remembers by this which rows were open, so each group needs its own. */
    @Override
    public String getExpression() {
      return "&" + Elements.operand(getParentExpression()) + "[" + getIndex() + "]";
    }

    @Override
    public String getParentExpression() {
      return key().expression();
    }

    @Override
    public int getIndex() {
      return elements.first();
    }

    @Override
    public int getLength() {
      return elements.count();
    }
  }

  /** A row after Cast To Type or Display As Array. CDT wants the original as its parent. */
  static final class Cast extends ExpressionContext implements ICastedExpressionDMContext {
    private final CastInfo cast;

    Cast(DsfSession session, ExpressionContext original, CastInfo cast) {
      super(session, original, keyOf(original.key(), cast));
      this.cast = cast;
    }

    private static Key keyOf(Key original, CastInfo cast) {
      String type = cast.getTypeString();
      String expression =
          type == null
              ? original.expression()
              : "(" + type + ")" + Elements.operand(original.expression());
      int first = cast.getArrayStartIndex();
      int count = Math.min(cast.getArrayCount(), Integer.MAX_VALUE - Math.max(0, first));
      return new Key(expression, original.name(), count > 0 ? new Elements(first, count) : null);
    }

    @Override
    public CastInfo getCastInfo() {
      return cast;
    }
  }
}
