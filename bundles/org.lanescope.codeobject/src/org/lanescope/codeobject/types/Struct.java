package org.lanescope.codeobject.types;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A struct, class or union. Its layout is read when it is first asked for, since a member may point
 * back to it. Structs are compared by identity.
 */
public final class Struct implements Type {
  private final String name;
  private final boolean isUnion;
  private final long size;
  private final Supplier<Layout> reader;
  private volatile @Nullable Layout layout;

  /**
   * What is inside.
   *
   * @param bases the base classes that are not virtual, each named as its type
   * @param members the data members that are not static, in the order of the source
   * @param shortfall why members are missing, such as that the type is only declared
   */
  public record Layout(
      List<Member> bases,
      List<Member> members,
      List<TemplateArgument> templateArguments,
      @Nullable String shortfall) {}

  /**
   * A data member or a base class.
   *
   * @param name empty for an anonymous struct or union, whose members count as its owner's
   * @param offset in bytes
   * @param bitOffset of a bit field's lowest bit in the byte at the offset: 0 to 7
   * @param bitSize 0 unless it is a bit field
   */
  public record Member(String name, Type type, long offset, int bitOffset, int bitSize) {
    public boolean isBitField() {
      return bitSize != 0;
    }
  }

  /** A type argument, or a value argument with its type. */
  public record TemplateArgument(String name, Type type, OptionalLong value) {}

  public Struct(String name, boolean isUnion, long size, Supplier<Layout> reader) {
    this.name = name;
    this.isUnion = isUnion;
    this.size = size;
    this.reader = reader;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public long size() {
    return size;
  }

  public boolean isUnion() {
    return isUnion;
  }

  /** Never throws: damage leaves a shortfall. */
  public Layout layout() {
    Layout known = layout;
    if (known == null) {
      known = reader.get();
      layout = known;
    }
    return known;
  }

  @Override
  public String toString() {
    return name;
  }
}
