package org.lanescope.codeobject.dwarf;

import java.util.OptionalLong;
import org.lanescope.codeobject.location.Expression;

/**
 * Where a variable is at one address.
 *
 * @param since if the variable moves, the address from which it has been there
 */
public record Placement(Expression expression, OptionalLong since) {
  static final Placement NOWHERE = fixed(Expression.OPTIMISED_OUT);

  static Placement fixed(Expression expression) {
    return new Placement(expression, OptionalLong.empty());
  }
}
