package org.lanescope.codeobject.elf;

/** An ELF symbol. An undefined one has no meaningful address. */
public record Symbol(String name, long address, long size, Kind kind, boolean defined) {
  /** What a symbol names. */
  public enum Kind {
    FUNCTION,
    OBJECT,
    OTHER
  }

  public boolean contains(long target) {
    return Long.compareUnsigned(target - address, size) < 0;
  }
}
