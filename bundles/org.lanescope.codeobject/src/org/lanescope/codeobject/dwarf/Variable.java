package org.lanescope.codeobject.dwarf;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.binary.FormatException;
import org.lanescope.codeobject.location.Expression;
import org.lanescope.codeobject.location.Location;
import org.lanescope.codeobject.types.Type;
import org.lanescope.core.SourceLine;

/** Something with a name and a value. Two objects for one declaration are equal. */
public final class Variable {
  private final String name;
  private final Kind kind;
  private final Lazy<Type> type;
  private final @Nullable Die entry;
  private final @Nullable Capture capture;

  /** What the declaration is. */
  public enum Kind {
    PARAMETER,
    LOCAL,
    /** A member of the lambda that is running. */
    CAPTURE,
    /** A template's value parameter, or an enumerator. */
    CONSTANT,
    /** A global, or a static member or local; {@code __shared__} variables are among them. */
    STATIC
  }

  /** A member at an offset in the lambda to which a parameter points. */
  public record Capture(Variable closure, long offset) {}

  Variable(
      String name, Kind kind, Lazy<Type> type, @Nullable Die entry, @Nullable Capture capture) {
    this.name = name;
    this.kind = kind;
    this.type = type;
    this.entry = entry;
    this.capture = capture;
  }

  /** A static variable that no entry describes, or none that can be told from another. */
  public static Variable undescribed(String name, Type type) {
    return new Variable(name, Kind.STATIC, new Lazy<>(() -> type), null, null);
  }

  /** Without namespaces or classes. */
  public String name() {
    return name;
  }

  public Kind kind() {
    return kind;
  }

  public Type type() {
    return type.get();
  }

  public Optional<SourceLine> declaration() {
    return Lazy.orElse(
        () ->
            Optional.ofNullable(entry)
                .flatMap(
                    own ->
                        own.file(Attribute.DECL_FILE)
                            .map(
                                file ->
                                    new SourceLine(
                                        file.path(),
                                        own.number(Attribute.DECL_LINE).orElse(0L).intValue()))),
        Optional.empty());
  }

  public Optional<Capture> capture() {
    return Optional.ofNullable(capture);
  }

  /** Where it is at an address of the file. Damage gives an expression that says so. */
  public Placement placementAt(long address) {
    if (entry == null) {
      return Placement.fixed(
          Expression.of(
              new Location.Undefined(
                  "the compiler does not say which variable of this name is meant here")));
    }
    if (entry.has(Attribute.LOCATION)) {
      return LocationReader.read(entry, Attribute.LOCATION, address);
    }
    try {
      return Constants.bytes(entry.holderOf(Attribute.CONST_VALUE))
          .map(value -> Placement.fixed(Expression.ofConstant(value)))
          .orElse(Placement.NOWHERE);
    } catch (FormatException e) {
      return Placement.fixed(Expression.damaged(e));
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Variable variable
            && entry != null
            && variable.entry != null
            && entry.unit() == variable.entry.unit()
            && entry.equals(variable.entry));
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
