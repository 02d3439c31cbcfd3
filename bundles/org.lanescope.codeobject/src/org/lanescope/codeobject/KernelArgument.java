package org.lanescope.codeobject;

/**
 * A place in a kernel's argument buffer.
 *
 * @param valueKind as the metadata spells it, such as {@code by_value} or {@code hidden_heap_v1}
 */
public record KernelArgument(int offset, int size, String valueKind) {
  /** Whether the runtime supplies the value. */
  public boolean isHidden() {
    return valueKind.startsWith("hidden_");
  }
}
