package org.lanescope.fuzz;

import java.lang.foreign.MemorySegment;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.codeobject.CodeObjectFile;
import org.lanescope.codeobject.OffloadBundle;
import org.lanescope.core.LanescopeException;

/**
 * Reads an executable, a bundle or a code object, with its DWARF. It may fail only with a message.
 */
public final class CodeObjectFuzzer {
  private CodeObjectFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    try {
      for (OffloadBundle bundle :
          CodeObjectFile.of("input", MemorySegment.ofArray(input)).bundles()) {
        bundle.entries().forEach(entry -> readAll(entry.load()));
      }
    } catch (LanescopeException _) {
      // A refusal is the right answer.
    }
  }

  private static void readAll(CodeObject code) {
    code.waveSize();
    code.relocations();
    DwarfWalk.over(code);
  }
}
