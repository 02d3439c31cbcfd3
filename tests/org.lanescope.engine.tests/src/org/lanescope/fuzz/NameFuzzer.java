package org.lanescope.fuzz;

import java.nio.charset.StandardCharsets;
import org.lanescope.codeobject.MangledNames;
import org.lanescope.codeobject.dwarf.QualifiedName;
import org.lanescope.core.NameFolding;

/** Reads a symbol and shortens its name. Nothing may fail. */
public final class NameFuzzer {
  private NameFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String symbol = new String(input, StandardCharsets.UTF_8);
    QualifiedName name = QualifiedName.parse(MangledNames.plainName(symbol));
    name.matches(name);
    NameFolding.fold(MangledNames.signature(symbol));
  }
}
