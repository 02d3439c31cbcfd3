package org.lanescope.dsf.service;

import java.util.Map;
import org.eclipse.cdt.dsf.debug.service.IExpressions.IExpressionDMData;
import org.eclipse.cdt.dsf.debug.service.IRegisters;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Variable;
import org.lanescope.dsf.FullNames;

/** What a row says of a value, beside the value itself. */
record ExpressionData(String getName, String getTypeName, BasicType getBasicType)
    implements IExpressionDMData {
  static ExpressionData of(ExpressionContext context, Variable value) {
    String name = context.key().name();
    Elements elements = context.key().elements();
    if (context instanceof ExpressionContext.Group) {
      return new ExpressionData(name, "", BasicType.array);
    }
    String type = FullNames.of(value.type());
    if (elements != null) {
      return new ExpressionData(
          name, type + ", " + elements.count() + " elements", BasicType.array);
    }
    return new ExpressionData(
        value.kind() == Variable.Kind.BASE_CLASS ? FullNames.of(name) : name,
        type,
        switch (value.shape()) {
          case NUMBER -> value.pointsTo() == null ? BasicType.basic : BasicType.pointer;
          case ENUMERATION -> BasicType.enumeration;
          case POINTER -> BasicType.pointer;
          case ARRAY -> BasicType.array;
          case STRUCTURE -> BasicType.composite;
        });
  }

  @Override
  public String getEncoding() {
    return "";
  }

  @Override
  public String getTypeId() {
    return TYPEID_UNKNOWN;
  }

  @Override
  public Map<String, Integer> getEnumerations() {
    return Map.of();
  }

  @Override
  public IRegisters.@Nullable IRegisterDMContext getRegister() {
    return null;
  }
}
