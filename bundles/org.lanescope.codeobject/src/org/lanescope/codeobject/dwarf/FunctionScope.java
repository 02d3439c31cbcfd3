package org.lanescope.codeobject.dwarf;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.SourceLine;

/**
 * The code of a function, or of one inlined call of it. A {@link DebugInfo} has one object for each
 * scope, so scopes are compared by identity.
 */
public final class FunctionScope {
  private final QualifiedName name;
  private final List<AddressRange> ranges;
  private final long entry;
  private final @Nullable FunctionScope caller;
  private final @Nullable SourceLine callSite;
  private final List<FunctionScope> inlinedCalls = new ArrayList<>();

  FunctionScope(
      QualifiedName name,
      List<AddressRange> ranges,
      long entry,
      @Nullable FunctionScope caller,
      @Nullable SourceLine callSite) {
    this.name = name;
    this.ranges = ranges;
    this.entry = entry;
    this.caller = caller;
    this.callSite = callSite;
  }

  /** The qualified name with template arguments, such as {@code geometry::dot<float, 4>}. */
  public String name() {
    return name.toString();
  }

  /** The ranges, lowest first; there is at least one. */
  public List<AddressRange> ranges() {
    return ranges;
  }

  /** The entry address that the compiler recorded, or else the lowest address. */
  public long entry() {
    return entry;
  }

  public boolean contains(long address) {
    return ranges.stream().anyMatch(range -> range.contains(address));
  }

  public boolean isInlined() {
    return caller != null;
  }

  /** The scope into which this one is inlined. */
  public Optional<FunctionScope> caller() {
    return Optional.ofNullable(caller);
  }

  /** The line of the inlined call, if it has one. */
  public Optional<SourceLine> callSite() {
    return Optional.ofNullable(callSite);
  }

  boolean isNamed(QualifiedName spelling) {
    return name.matches(spelling);
  }

  void addInlinedCall(FunctionScope call) {
    inlinedCalls.add(call);
  }

  FunctionScope innermostAt(long address) {
    for (FunctionScope call : inlinedCalls) {
      if (call.contains(address)) {
        return call.innermostAt(address);
      }
    }
    return this;
  }

  @Override
  public String toString() {
    return "%s at 0x%x".formatted(name, entry);
  }
}
