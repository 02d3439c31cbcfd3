package org.lanescope.simulator.access;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lanescope.core.AddressSpace;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Modifier;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.Wavefront;

/** The DS instructions: access to LDS, and the exchanges between lanes that use its wiring. */
public final class DataShare {
  private static final Pattern MOVE = Pattern.compile("ds_(read|write)(2|2st64)?_(\\w+)");

  private DataShare() {}

  /**
   * The operation for an instruction, unless it is not implemented.
   *
   * @param permuteLanes how far the hardware can move a value between lanes
   */
  public static Optional<Operation> compile(Instruction instruction, int permuteLanes) {
    if (instruction.has(Modifier.GDS)) {
      return Optional.empty();
    }
    Matcher move = MOVE.matcher(instruction.operation());
    if (move.matches()) {
      return Width.spelled(move.group(3))
          .map(
              width ->
                  move.group(2) == null
                      ? single(instruction, part(instruction, width, 0))
                      : pair(instruction, width, move.group(2).equals("2") ? 1 : 64));
    }
    return LaneExchange.compile(instruction, permuteLanes).or(() -> atomic(instruction));
  }

  private static Optional<Operation> atomic(Instruction instruction) {
    return LdsCounter.compile(instruction)
        .or(() -> Atomics.ofDataShare(instruction).map(transfer -> single(instruction, transfer)));
  }

  /** The transfer at the first or the second address. */
  private static Transfer part(Instruction instruction, Width width, int index) {
    return instruction.destinations().isEmpty()
        ? new Store(width, Wavefront.vectorIndex(instruction.source(1 + index)))
        : new Load(
            width, Wavefront.vectorIndex(instruction.destination(0)) + index * width.dwords());
  }

  private static Operation single(Instruction instruction, Transfer transfer) {
    return new Access(addressing(instruction, instruction.modifier(Modifier.OFFSET)), transfer);
  }

  private static Operation pair(Instruction instruction, Width width, int stride) {
    int firstOffset = instruction.modifier(Modifier.OFFSET0) * stride * width.bytes();
    int distance = instruction.modifier(Modifier.OFFSET1) * stride * width.bytes() - firstOffset;
    return new PairAccess(
        addressing(instruction, firstOffset),
        distance,
        part(instruction, width, 0),
        part(instruction, width, 1));
  }

  private static Addressing addressing(Instruction instruction, int offset) {
    return Addressing.of(
        AddressSpace.LOCAL, Addressing.Shared.constant(offset), instruction.source(0));
  }
}
