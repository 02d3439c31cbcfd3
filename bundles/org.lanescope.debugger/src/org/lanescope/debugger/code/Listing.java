package org.lanescope.debugger.code;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lanescope.core.DecodedInstruction;
import org.lanescope.core.Disassembler;
import org.lanescope.core.InstructionKind;
import org.lanescope.core.Register;

/** The instructions of one function, decoded from its start, as their lengths vary. */
public final class Listing {
  private static final int WORD = 4;
  private static final Pattern SAVED_IN = Pattern.compile("^\\S+ (?:s\\[?(\\d+)|vcc)");
  private static final Pattern RESTORES_EXEC = Pattern.compile("^s_mov_b\\d+ exec");

  private final long start;
  private final byte[] bytes;
  private final NavigableMap<Long, DecodedInstruction> instructions = new TreeMap<>();
  private final Map<Long, Register> savedExec = new HashMap<>();

  Listing(Disassembler disassembler, long start, byte[] bytes) {
    this.start = start;
    this.bytes = bytes;
    int offset = 0;
    while (offset + WORD <= bytes.length) {
      DecodedInstruction instruction = disassembler.decode(bytes, offset, start + offset);
      instructions.put(instruction.address(), instruction);
      offset += instruction.size();
    }
    instructions.values().stream()
        .filter(instruction -> instruction.kind() == InstructionKind.ALL_LANES_ON)
        .forEach(this::markSpill);
  }

  /** A spill runs straight from turning all lanes on to putting the saved mask back. */
  private void markSpill(DecodedInstruction opening) {
    Matcher saved = SAVED_IN.matcher(opening.text());
    if (!saved.find()) {
      return;
    }
    Register register =
        saved.group(1) == null ? Register.VCC : Register.sgpr(Integer.parseInt(saved.group(1)));
    List<Long> inside = new ArrayList<>();
    for (DecodedInstruction instruction : instructions.tailMap(opening.address(), false).values()) {
      if (instruction.kind() != InstructionKind.SEQUENTIAL) {
        return;
      }
      inside.add(instruction.address());
      if (RESTORES_EXEC.matcher(instruction.text()).find()) {
        inside.forEach(address -> savedExec.put(address, register));
        return;
      }
    }
  }

  /** By address. */
  public Collection<DecodedInstruction> instructions() {
    return instructions.values();
  }

  Optional<DecodedInstruction> at(long address) {
    return Optional.ofNullable(instructions.get(address));
  }

  Collection<DecodedInstruction> between(long first, long end) {
    return instructions.subMap(first, end).values();
  }

  Optional<Register> savedExecAt(long address) {
    return Optional.ofNullable(savedExec.get(address));
  }

  byte[] bytesOf(DecodedInstruction instruction) {
    int offset = (int) (instruction.address() - start);
    return Arrays.copyOfRange(bytes, offset, offset + instruction.size());
  }
}
