package org.lanescope.codeobject;

import org.lanescope.codeobject.names.Demangler;

/** C++ symbols as people read them. A symbol that is not a mangled name is returned as it is. */
public final class MangledNames {
  private MangledNames() {}

  /** The qualified name without types, such as {@code scale<4>} for {@code _Z5scaleILi4EEvPf}. */
  public static String plainName(String symbol) {
    return Demangler.name(symbol).orElse(symbol);
  }

  /** The name with its types, such as {@code void scale<4>(float*)}. */
  public static String signature(String symbol) {
    return Demangler.signature(symbol).orElse(symbol);
  }
}
