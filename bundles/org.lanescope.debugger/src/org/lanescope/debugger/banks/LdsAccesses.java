package org.lanescope.debugger.banks;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Agent;
import org.lanescope.core.DecodedInstruction;
import org.lanescope.core.LdsAccess;
import org.lanescope.core.LdsAccess.Touch;
import org.lanescope.core.Register;
import org.lanescope.core.Wave;
import org.lanescope.debugger.Inspector;
import org.lanescope.debugger.code.InstructionText;

/** Works out the LDS access that a wave is about to make. */
public record LdsAccesses(Inspector inspector) {
  private static final long LOW_WORD = 0xffff_ffffL;

  /** Empty if the instruction at the pc reaches no LDS, or if its code is not there to read. */
  public Optional<LdsAccess> next(Wave wave) {
    return wave.pc()
        .known()
        .flatMap(inspector.code()::instructionAt)
        .map(DecodedInstruction::text)
        .flatMap(
            text ->
                LdsInstruction.of(InstructionText.parse(text))
                    .flatMap(instruction -> of(wave, text, instruction)));
  }

  private Optional<LdsAccess> of(Wave wave, String text, LdsInstruction instruction) {
    List<List<Touch>> accesses =
        instruction.offsets().stream().map(offset -> touches(wave, instruction, offset)).toList();
    List<Touch> all =
        accesses.stream().flatMap(List::stream).sorted(Comparator.comparing(Touch::lane)).toList();
    if (all.isEmpty() && instruction.isFlat()) {
      return Optional.empty();
    }
    var rules = new BankRules(agentOf(wave).architecture(), wave.size());
    return Optional.of(
        new LdsAccess(
            text,
            instruction.kind(),
            instruction.bytes(),
            all,
            rules.conflicts(instruction, accesses)));
  }

  private List<Touch> touches(Wave wave, LdsInstruction instruction, long offset) {
    int[] low = read(wave, instruction.address().first());
    int[] high = instruction.isFlat() ? read(wave, instruction.address().get(1)) : low;
    List<Touch> touches = new ArrayList<>();
    for (int lane : wave.exec().require("EXEC").lanes().toArray()) {
      long base = low[lane] & LOW_WORD;
      Address address =
          instruction.isFlat()
              ? new Address(AddressSpace.GENERIC, (long) high[lane] << Integer.SIZE | base)
                  .plus(offset)
                  .resolved()
              : new Address(AddressSpace.LOCAL, (base + offset) & LOW_WORD);
      if (address.space() == AddressSpace.LOCAL) {
        touches.add(new Touch(lane, address.offset()));
      }
    }
    return touches;
  }

  private int[] read(Wave wave, Register register) {
    return inspector.target().readVector(wave.id(), register).require("The address in " + register);
  }

  private Agent agentOf(Wave wave) {
    return inspector.target().agents().stream()
        .filter(agent -> agent.id().equals(wave.agent()))
        .findFirst()
        .orElseThrow();
  }
}
