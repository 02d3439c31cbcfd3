package org.lanescope.debugger.code;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.dwarf.FunctionScope;
import org.lanescope.core.SourceLine;

/**
 * What is known of the source at an address.
 *
 * @param scopes the inlined calls, innermost first, and last the real function; never empty
 * @param statement whether the compiler recommends stopping in this row of the line table
 */
public record Place(
    List<Scope> scopes, boolean hasDebugInfo, boolean statement, boolean inPrologue) {

  /**
   * A function, or one inlined call of it.
   *
   * @param line the current one in the innermost scope; in the others, that of the inlined call
   * @param inHeader whether it is code from a header of HIP or of the compiler
   */
  public record Scope(
      @Nullable FunctionScope call,
      @Nullable String function,
      @Nullable SourceLine line,
      boolean inHeader) {
    public boolean inlined() {
      return call != null && call.isInlined();
    }

    public boolean isUserLine() {
      return line != null && !inHeader;
    }

    public boolean isSameCallAs(Scope other) {
      return Objects.equals(call, other.call) && Objects.equals(function, other.function);
    }
  }

  static Place withoutDebugInfo(@Nullable String function) {
    return new Place(List.of(new Scope(null, function, null, false)), false, false, false);
  }

  public Scope innermost() {
    return scopes.getFirst();
  }

  /**
   * The index of the innermost scope that is not from a header; the number of scopes if all are.
   */
  public int firstUserScope() {
    int index = 0;
    while (index < scopes.size() && scopes.get(index).inHeader()) {
      index++;
    }
    return index;
  }
}
