package org.lanescope.debugger.triage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CrashReport;
import org.lanescope.core.Disassembler;
import org.lanescope.core.LaneMask;
import org.lanescope.core.ListedInstruction;
import org.lanescope.core.Register;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveLane;
import org.lanescope.debugger.code.InstructionText;
import org.lanescope.debugger.code.LoadedCode;

/**
 * Finds the memory instructions that may have faulted. Unless faults are exact, a wave runs on
 * after one, so those shortly before its pc are suspect too, and their registers may have changed.
 */
final class Suspects {
  /** How many instructions before the pc are looked at. */
  private static final int REACH = 48;

  /** The most lanes that one suspect lists. */
  static final int MAX_LANES = 1024;

  private final List<Candidate> candidates = new ArrayList<>();

  private static final class Candidate {
    final ListedInstruction instruction;
    final long distance;
    final @Nullable AddressFormula formula;
    final Set<Register> changedSince;
    final boolean callSince;
    final List<CrashReport.LaneAddress> lanes = new ArrayList<>();
    @Nullable String unknown;

    Candidate(
        ListedInstruction instruction,
        long distance,
        InstructionText text,
        Set<Register> changedSince,
        boolean callSince) {
      this.instruction = instruction;
      this.distance = distance;
      this.formula = AddressFormula.of(text).orElse(null);
      this.changedSince = Set.copyOf(changedSince);
      this.callSince = callSince;
      unknown = formula == null ? "its address cannot be computed from registers alone" : null;
    }

    @Nullable String caveat() {
      if (unknown != null && lanes.isEmpty() || formula == null) {
        return unknown;
      }
      if (callSince) {
        return "a call since may have overwritten its registers";
      }
      String changed =
          Stream.concat(formula.inputs().stream(), Stream.of(Register.EXEC))
              .filter(changedSince::contains)
              .map(Register::name)
              .collect(Collectors.joining(", "));
      return changed.isEmpty() ? null : changed + " may have been overwritten since";
    }
  }

  Suspects(LoadedCode code, long pc, boolean exact) {
    // A wild jump can leave any pc, and addresses are unsigned.
    long reach = (long) REACH * Disassembler.MAX_INSTRUCTION_BYTES;
    long offset = pc - code.functionStartAt(pc).orElse(0);
    long start = pc - (Long.compareUnsigned(offset, reach) < 0 ? offset : reach);
    List<ListedInstruction> listing = code.disassemble(exact ? pc : start, pc + 1).reversed();
    Set<Register> changed = new HashSet<>();
    boolean call = false;
    for (ListedInstruction instruction : listing.subList(0, Math.min(listing.size(), REACH))) {
      InstructionText text = InstructionText.parse(instruction.text());
      if (instruction.address() != pc) {
        if (text.endsFlow()) {
          break;
        }
        changed.addAll(text.written());
        call |= text.isCall();
      }
      if (text.accessesMemory()) {
        candidates.add(new Candidate(instruction, instruction.address() - pc, text, changed, call));
      }
    }
  }

  /** Tests the address of each active lane of a wave, for each candidate. */
  void test(Subject subject, Wave wave, BiPredicate<WaveLane, Long> isBad) {
    WaveValues values = new WaveValues(subject.target(), wave.id());
    Optional<LaneMask> exec = wave.exec().known();
    for (Candidate candidate : candidates) {
      AddressFormula formula = candidate.formula;
      if (formula == null || candidate.lanes.size() == MAX_LANES) {
        continue;
      }
      if (exec.isEmpty()) {
        candidate.unknown = "exec is unavailable";
        continue;
      }
      for (int number : exec.get().lanes().toArray()) {
        WaveLane lane = new WaveLane(wave.id(), number);
        OptionalLong address = addressIn(values, number, formula, candidate);
        if (address.isPresent()
            && candidate.lanes.size() < MAX_LANES
            && isBad.test(lane, address.getAsLong())) {
          candidate.lanes.add(
              new CrashReport.LaneAddress(subject.keyOf(wave), number, address.getAsLong()));
        }
      }
    }
  }

  /** Where there is none, the candidate is told why. */
  private static OptionalLong addressIn(
      WaveValues values, int lane, AddressFormula formula, Candidate candidate) {
    for (Register register : formula.inputs()) {
      if (values.of(register, lane).isEmpty()) {
        candidate.unknown = register + " is unavailable";
        return OptionalLong.empty();
      }
    }
    OptionalLong address = formula.address(register -> values.of(register, lane).orElseThrow());
    if (address.isEmpty()) {
      candidate.unknown = "it addresses the stack or a strided buffer";
    }
    return address;
  }

  boolean isEmpty() {
    return candidates.isEmpty();
  }

  /** Those with bad addresses first, the sure before the unsure; otherwise the nearest first. */
  List<CrashReport.Suspect> ranked() {
    return candidates.stream()
        .map(
            each ->
                new CrashReport.Suspect(
                    each.instruction.text(),
                    each.distance,
                    each.instruction.line(),
                    List.copyOf(each.lanes),
                    each.caveat()))
        .sorted(
            Comparator.comparing((CrashReport.Suspect suspect) -> suspect.lanes().isEmpty())
                .thenComparing(suspect -> !suspect.lanes().isEmpty() && suspect.caveat() != null))
        .toList();
  }
}
