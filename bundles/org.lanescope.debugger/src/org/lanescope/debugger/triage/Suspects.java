package org.lanescope.debugger.triage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CrashReport;
import org.lanescope.core.Disassembler;
import org.lanescope.core.ListedInstruction;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveLane;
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
    long start =
        Math.max(
            code.functionStartAt(pc).orElse(0),
            pc - (long) REACH * Disassembler.MAX_INSTRUCTION_BYTES);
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
    Map<Register, Reading<int[]>> values = new HashMap<>();
    for (Candidate candidate : candidates) {
      AddressFormula formula = candidate.formula;
      if (formula == null) {
        continue;
      }
      formula
          .inputs()
          .forEach(
              register ->
                  values.computeIfAbsent(
                      register, _ -> inEachLane(subject.target(), wave, register)));
      Optional<String> missing =
          formula.inputs().stream()
              .filter(register -> Objects.requireNonNull(values.get(register)).known().isEmpty())
              .map(Register::name)
              .findFirst()
              .or(() -> wave.exec().known().isEmpty() ? Optional.of("exec") : Optional.empty());
      if (missing.isPresent()) {
        candidate.unknown = missing.get() + " is unavailable";
        continue;
      }
      for (int lane : wave.exec().require("EXEC").lanes().toArray()) {
        OptionalLong address =
            formula.address(
                register ->
                    Integer.toUnsignedLong(
                        Objects.requireNonNull(values.get(register))
                            .require(register.name())[lane]));
        if (address.isEmpty()) {
          candidate.unknown = "it addresses the stack or a strided buffer";
        } else if (candidate.lanes.size() < MAX_LANES
            && isBad.test(new WaveLane(wave.id(), lane), address.getAsLong())) {
          candidate.lanes.add(
              new CrashReport.LaneAddress(subject.keyOf(wave), lane, address.getAsLong()));
        }
      }
    }
  }

  private static Reading<int[]> inEachLane(Target target, Wave wave, Register register) {
    if (register.isVector()) {
      return target.readVector(wave.id(), register).map(lanes -> Arrays.copyOf(lanes, Long.SIZE));
    }
    return target
        .readScalar(wave.id(), register)
        .map(value -> IntStream.generate(value::intValue).limit(Long.SIZE).toArray());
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
