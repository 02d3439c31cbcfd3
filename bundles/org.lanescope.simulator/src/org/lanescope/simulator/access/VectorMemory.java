package org.lanescope.simulator.access;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lanescope.core.AddressSpace;
import org.lanescope.isa.Encoding;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Modifier;
import org.lanescope.simulator.vector.Generation;
import org.lanescope.simulator.wave.MemoryOperation;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.ScalarSource;
import org.lanescope.simulator.wave.Wavefront;

/** The FLAT, GLOBAL, SCRATCH and MUBUF instructions, which name their transfers alike. */
public final class VectorMemory {
  private static final Pattern NAME = Pattern.compile("[a-z]+_(load|store|atomic)_(\\w+?)(_x2)?");

  private VectorMemory() {}

  /** The operation for an instruction, unless it is not implemented. */
  public static Optional<Operation> compile(Instruction instruction, Generation generation) {
    if (instruction.has(Modifier.TFE) || instruction.has(Modifier.IDXEN)) {
      return Optional.empty();
    }
    return transfer(instruction, generation).map(transfer -> access(instruction, transfer));
  }

  private static Operation access(Instruction instruction, Transfer transfer) {
    MemoryOperation access =
        instruction.encoding() == Encoding.MUBUF
            ? BufferAccess.of(instruction, transfer)
            : new Access(addressing(instruction), transfer);
    return transfer instanceof LdsLoad load ? load.through(access) : access;
  }

  private static Addressing addressing(Instruction instruction) {
    AddressSpace space =
        switch (instruction.encoding()) {
          case GLOBAL -> AddressSpace.GLOBAL;
          case SCRATCH -> AddressSpace.PRIVATE_LANE;
          default -> AddressSpace.GENERIC;
        };
    ScalarSource base = ScalarSource.of(instruction.source(1));
    int offset = instruction.modifier(Modifier.OFFSET);
    return Addressing.of(space, new Addressing.Shared(base, false, offset), instruction.source(0));
  }

  private static Optional<Transfer> transfer(Instruction instruction, Generation generation) {
    Matcher name = NAME.matcher(instruction.operation());
    if (!name.matches()) {
      return Optional.empty();
    }
    return switch (name.group(1)) {
      case "load" -> Width.spelled(name.group(2)).map(width -> load(instruction, width));
      case "store" ->
          Width.spelled(name.group(2)).map(width -> new Store(width, data(instruction)));
      default ->
          Atomics.ofVectorMemory(instruction, name.group(2), name.group(3) != null, generation);
    };
  }

  private static Transfer load(Instruction instruction, Width width) {
    return instruction.has(Modifier.LDS)
        ? new LdsLoad(width, instruction.modifier(Modifier.OFFSET))
        : new Load(width, Wavefront.vectorIndex(instruction.destination(0)));
  }

  private static int data(Instruction instruction) {
    return Wavefront.vectorIndex(instruction.sources().getLast());
  }
}
