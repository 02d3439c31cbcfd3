package org.lanescope.contract;

import java.nio.file.Path;
import java.util.Optional;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.codeobject.dwarf.DebugInfo;
import org.lanescope.codeobject.dwarf.LineRow;
import org.lanescope.core.Architecture;
import org.lanescope.core.Dim3;
import org.lanescope.core.Disassembler;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.Target;
import org.lanescope.isa.IsaDisassembler;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Hip;
import org.lanescope.testkit.WaveKind;

/** The program that the contract suites debug, and what its source says about it. */
public final class Probe {
  static final Dim3 WORKGROUPS = new Dim3(3, 1, 1);
  static final Dim3 WORKGROUP_SIZE = new Dim3(40, 2, 1);
  static final int MARKER = 0x600df00d;
  static final int FIRST_SECRET = 0x5ec00000;
  static final int NESTED_CALLS = 4;

  private Probe() {}

  /** The executable. Its argument is {@code pass}, {@code trap}, {@code stray} or {@code spin}. */
  public static Path executable(Architecture architecture) {
    return executable(WaveKind.usual(architecture.name()));
  }

  public static Path executable(WaveKind kind) {
    // On real hardware it is built by the machine's own ROCm.
    String prebuilt = System.getenv("LANESCOPE_PROBE");
    return prebuilt != null ? Path.of(prebuilt) : Hip.of(source()).wave(kind).executable();
  }

  /** What a work-item leaves in its cell of LDS. */
  static int tileValue(int workgroup, int workItem) {
    return 1000 * workgroup + workItem;
  }

  /** The global address of the first statement of the line with a marker. */
  static long line(Target target, String marker) {
    int line = Checkout.line(source(), marker);
    DebugInfo debugInfo = code(target).debugInfo();
    return loaded(target).loadBias()
        + debugInfo.files().stream()
            .filter(file -> file.endsWith("probe.hip"))
            .flatMap(file -> debugInfo.rows(file).stream())
            .filter(row -> row.line() == line && row.isStatement())
            .mapToLong(LineRow::start)
            .min()
            .orElseThrow();
  }

  static long symbol(Target target, String name) {
    return loaded(target).loadBias() + code(target).symbol(name).orElseThrow().address();
  }

  /** Ours, or the target's own for an architecture that ours lacks. */
  static Disassembler disassembler(Target target, Architecture architecture, int waveSize) {
    return IsaDisassembler.of(architecture, waveSize)
        .or(() -> ((Disassembler.Provider) target).of(architecture, waveSize))
        .orElseThrow();
  }

  static CodeObject code(Target target) {
    return CodeObject.read("probe", loaded(target).image());
  }

  /** A real runtime loads code of its own beside the program's. */
  static Optional<LoadedCodeObject> find(Target target) {
    return target.codeObjects().stream()
        .filter(each -> CodeObject.read(each.origin(), each.image()).kernel("probe").isPresent())
        .findFirst();
  }

  static LoadedCodeObject loaded(Target target) {
    return find(target).orElseThrow();
  }

  private static Path source() {
    return Checkout.fixture("contract/probe.hip");
  }
}
