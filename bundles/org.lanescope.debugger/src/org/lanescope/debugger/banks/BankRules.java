package org.lanescope.debugger.banks;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import org.lanescope.core.Architecture;
import org.lanescope.core.LdsAccess.Conflict;
import org.lanescope.core.LdsAccess.Kind;
import org.lanescope.core.LdsAccess.Touch;
import org.lanescope.core.Reading;

/**
 * Finds bank conflicts. LDS serves a wave in groups of lanes, which depend on the GPU and on the
 * access, and only the lanes of one group can conflict. The groups are those of AMD's ISA manuals,
 * of Composable Kernel's page on bank conflicts, and of the measurements in the AMDGPU Kernel
 * Optimization Guide.
 */
record BankRules(Architecture architecture, int waveSize) {
  private static final int BANKS = 32;
  private static final int BANK_BYTES = 4;
  private static final int WIDEST = 16;
  private static final Set<Architecture> CDNA = Set.of(Architecture.GFX90A, Architecture.GFX942);
  private static final Set<Architecture> RDNA =
      Set.of(Architecture.GFX1030, Architecture.GFX1100, Architecture.GFX1201);

  /** One word of LDS that a touch needs. */
  private record Need(Touch touch, long word) {}

  /** The conflicts of an instruction, given its touches at each of its addresses in turn. */
  Reading<List<Conflict>> conflicts(LdsInstruction instruction, List<List<Touch>> accesses) {
    Optional<IntUnaryOperator> groups = groupsOf(instruction);
    if (groups.isEmpty()) {
      return Reading.unavailable(
          "no rule is known for %s-byte %s%ss on %s in waves of %s"
              .formatted(
                  instruction.bytes(),
                  instruction.isFlat() ? "flat " : "",
                  instruction.kind().label(),
                  architecture,
                  waveSize));
    }
    List<Conflict> conflicts = new ArrayList<>();
    for (List<Touch> access : accesses) {
      access.stream()
          .collect(
              Collectors.groupingBy(
                  touch -> groups.get().applyAsInt(touch.lane()),
                  TreeMap::new,
                  Collectors.toList()))
          .values()
          .forEach(group -> conflicts.addAll(within(group, instruction)));
    }
    return Reading.of(conflicts);
  }

  /** Gives each lane the number of its group. */
  private Optional<IntUnaryOperator> groupsOf(LdsInstruction instruction) {
    boolean cdna = CDNA.contains(architecture);
    if (!cdna && !(RDNA.contains(architecture) && waveSize == BANKS)) {
      return Optional.empty();
    }
    int bytes = instruction.bytes();
    if (bytes <= BANK_BYTES) {
      return Optional.of(lane -> lane / BANKS);
    }
    boolean reads = instruction.kind() == Kind.READ;
    boolean published =
        cdna
            ? instruction.kind() != Kind.ATOMIC
            : reads && !architecture.equals(Architecture.GFX1030);
    if (!published || instruction.isFlat() || Integer.bitCount(bytes) != 1) {
      return Optional.empty();
    }
    if (bytes == WIDEST && reads && !architecture.equals(Architecture.GFX1201)) {
      return Optional.of(BankRules::crossedGroup);
    }
    return Optional.of(lane -> lane / (BANKS * BANK_BYTES / bytes));
  }

  /** Lanes 0-3 go with 20-23, 4-7 with 16-19, 8-11 with 28-31 and 12-15 with 24-27. */
  private static int crossedGroup(int lane) {
    int quad = lane % BANKS / 4;
    return lane / BANKS * 4 + (quad < 4 ? quad : (quad - 4) ^ 1);
  }

  /** Lanes share a turn at one word, unless each has to update it. */
  private static List<Conflict> within(List<Touch> group, LdsInstruction instruction) {
    Map<Integer, List<Need>> banks = new TreeMap<>();
    for (Touch touch : group) {
      long last = (touch.offset() + instruction.bytes() - 1) / BANK_BYTES;
      for (long word = touch.offset() / BANK_BYTES; word <= last; word++) {
        banks
            .computeIfAbsent((int) (word % BANKS), _ -> new ArrayList<>())
            .add(new Need(touch, word));
      }
    }
    List<Conflict> conflicts = new ArrayList<>();
    banks.forEach(
        (bank, needs) -> {
          int ways =
              instruction.kind() == Kind.ATOMIC
                  ? needs.size()
                  : (int) needs.stream().map(Need::word).distinct().count();
          if (ways > 1) {
            conflicts.add(new Conflict(bank, ways, needs.stream().map(Need::touch).toList()));
          }
        });
    return conflicts;
  }
}
