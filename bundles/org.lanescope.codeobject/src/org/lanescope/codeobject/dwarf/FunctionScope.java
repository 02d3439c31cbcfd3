package org.lanescope.codeobject.dwarf;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.binary.FormatException;
import org.lanescope.core.SourceLine;

/**
 * The code of a function, or of one inlined call of it. A {@link DebugInfo} has one object for each
 * scope, so scopes are compared by identity.
 */
public final class FunctionScope {
  private static final QualifiedName DAMAGED = new QualifiedName(List.of("(damaged name)"));

  private final Die die;
  private final NameReader names;
  private final List<AddressRange> ranges;
  private final @Nullable FunctionScope caller;
  private final Lazy<List<FunctionScope>> inlinedCalls = new Lazy<>(this::readInlinedCalls);
  private final Lazy<String> name = new Lazy<>(() -> qualifiedName().toString());
  private final Lazy<Optional<SourceLine>> callSite = new Lazy<>(this::readCallSite);

  private FunctionScope(
      Die die, NameReader names, List<AddressRange> ranges, @Nullable FunctionScope caller) {
    this.die = die;
    this.names = names;
    this.ranges = ranges;
    this.caller = caller;
  }

  /** The scope of an entry, if it has code. */
  static Optional<FunctionScope> of(Die die, NameReader names, @Nullable FunctionScope caller) {
    try {
      List<AddressRange> ranges = RangeReader.read(die);
      return ranges.isEmpty()
          ? Optional.empty()
          : Optional.of(new FunctionScope(die, names, ranges, caller));
    } catch (FormatException e) {
      die.unit().index().noteDamage(e);
      return Optional.empty();
    }
  }

  /** The qualified name with template arguments, such as {@code geometry::dot<float, 4>}. */
  public String name() {
    return name.get();
  }

  /** Whether damage has left {@link #name} without meaning. */
  public boolean isNameDamaged() {
    return name().equals(DAMAGED.toString());
  }

  /** The ranges, lowest first; there is at least one. */
  public List<AddressRange> ranges() {
    return ranges;
  }

  /** The entry address that the compiler recorded, or else the lowest address. */
  public long entry() {
    long lowest = ranges.getFirst().start();
    return Lazy.orElse(
        () ->
            die.value(Attribute.ENTRY_PC)
                .map(
                    value ->
                        value instanceof FormValue.Constant(long offset)
                            ? lowest + offset
                            : die.unit().address(value))
                .orElse(lowest),
        lowest);
  }

  public boolean contains(long address) {
    return AddressRange.anyContains(ranges, address);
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
    return callSite.get();
  }

  /** The line at which the function's definition begins. */
  public Optional<SourceLine> definition() {
    return Lazy.orElse(
        () ->
            line(
                die.holderOf(Attribute.DECL_FILE).file(Attribute.DECL_FILE),
                die.holderOf(Attribute.DECL_LINE).number(Attribute.DECL_LINE)),
        Optional.empty());
  }

  /** Whether the real function was compiled with optimisation, for which clang lists its calls. */
  public boolean isOptimised() {
    Die function = outermost().die;
    return function.has(Attribute.CALL_ALL_CALLS) || function.has(Attribute.GNU_ALL_CALL_SITES);
  }

  /** The calls that are inlined directly into this scope. */
  public List<FunctionScope> inlinedCalls() {
    return inlinedCalls.get();
  }

  Die die() {
    return die;
  }

  /** The real function that holds this scope. */
  public FunctionScope outermost() {
    FunctionScope scope = this;
    while (scope.caller != null) {
      scope = scope.caller;
    }
    return scope;
  }

  QualifiedName qualifiedName() {
    return Lazy.orElse(() -> names.name(die), DAMAGED);
  }

  FunctionScope innermostAt(long address) {
    for (FunctionScope call : inlinedCalls()) {
      if (call.contains(address)) {
        return call.innermostAt(address);
      }
    }
    return this;
  }

  private List<FunctionScope> readInlinedCalls() {
    List<FunctionScope> calls = new ArrayList<>();
    collectCalls(die, calls);
    return List.copyOf(calls);
  }

  private void collectCalls(Die block, List<FunctionScope> calls) {
    for (Die child : block.children()) {
      if (child.tag() == DieTag.INLINED_SUBROUTINE) {
        of(child, names, this).ifPresent(calls::add);
      } else if (child.tag() == DieTag.BLOCK) {
        collectCalls(child, calls);
      }
    }
  }

  private Optional<SourceLine> readCallSite() {
    return Lazy.orElse(
        () -> line(die.file(Attribute.CALL_FILE), die.number(Attribute.CALL_LINE)),
        Optional.empty());
  }

  private static Optional<SourceLine> line(Optional<SourceFile> file, Optional<Long> line) {
    return line.filter(number -> number.intValue() != 0)
        .flatMap(number -> file.map(known -> new SourceLine(known.path(), number.intValue())));
  }

  @Override
  public String toString() {
    return "%s at 0x%x".formatted(name(), entry());
  }
}
