package org.lanescope.codeobject;

import org.jspecify.annotations.Nullable;

/**
 * A place in a kernel's argument buffer.
 *
 * @param valueKind as the metadata spells it, such as {@code by_value} or {@code hidden_heap_v1}
 * @param name null unless the compiler recorded it, as is the name of the type
 */
public record KernelArgument(
    int offset, int size, String valueKind, @Nullable String name, @Nullable String typeName) {
  /** Whether the runtime supplies the value. */
  public boolean isHidden() {
    return valueKind.startsWith("hidden_");
  }
}
