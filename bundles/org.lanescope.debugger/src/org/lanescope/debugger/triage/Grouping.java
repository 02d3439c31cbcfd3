package org.lanescope.debugger.triage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.CrashReport;
import org.lanescope.core.DispatchId;
import org.lanescope.core.ListedInstruction;
import org.lanescope.core.StopReason;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveLane;
import org.lanescope.debugger.code.LoadedCode;

/** Gathers the waves of all processes by kernel, offset and reasons. */
final class Grouping {
  /** Testing a wave of a log means reading it again, so a group tests only its first ones. */
  static final int MAX_TESTED_WAVES = 256;

  private static final Set<StopReason> MEMORY_REASONS =
      EnumSet.of(StopReason.MEMORY_VIOLATION, StopReason.ADDRESS_ERROR);
  private static final Set<StopReason> EXACT_REASONS =
      EnumSet.of(
          StopReason.BREAKPOINT,
          StopReason.SINGLE_STEP,
          StopReason.DEBUG_TRAP,
          StopReason.ASSERT_TRAP,
          StopReason.TRAP,
          StopReason.ILLEGAL_INSTRUCTION);

  private final Map<Key, Members> groups = new LinkedHashMap<>();

  /** Without an offset the pc itself tells waves apart. */
  private record Key(
      @Nullable String kernel,
      @Nullable String function,
      @Nullable Long offset,
      @Nullable Long pc,
      Set<StopReason> reasons) {}

  private record Member(Subject subject, Wave wave) {}

  private static final class Members {
    final Subject subject;
    final @Nullable Long pc;
    final List<Member> first = new ArrayList<>();
    final Set<Integer> ranks = new TreeSet<>();
    long count;

    Members(Subject subject, @Nullable Long pc) {
      this.subject = subject;
      this.pc = pc;
    }
  }

  void add(Subject subject) {
    Map<DispatchId, String> kernels = subject.kernels();
    Set<Long> pcs = new HashSet<>();
    for (Wave wave : subject.target().waves()) {
      Long pc = wave.pc().known().orElse(null);
      Members members =
          count(subject, subject.kernelOf(wave, kernels).orElse(null), pc, wave.reasons(), 1);
      if (members.first.size() < MAX_TESTED_WAVES) {
        members.first.add(new Member(subject, wave));
      }
      wave.pc().known().ifPresent(pcs::add);
    }
    subject
        .log()
        .ifPresent(
            log -> {
              log.unprintedWaves()
                  .forEach(
                      tally -> count(subject, null, tally.pc(), tally.reasons(), tally.count()));
              if (pcs.isEmpty() && log.unprintedWaves().isEmpty()) {
                log.excerpts().forEach(excerpt -> count(subject, null, excerpt.pc(), Set.of(), 0));
              }
            });
  }

  private Members count(
      Subject subject,
      @Nullable String kernel,
      @Nullable Long pc,
      Set<StopReason> reasons,
      int waves) {
    String function = pc == null ? null : subject.functionAt(pc);
    OptionalLong start =
        pc == null ? OptionalLong.empty() : subject.inspector().code().functionStartAt(pc);
    Long offset = pc != null && start.isPresent() ? Long.valueOf(pc - start.getAsLong()) : null;
    Key key =
        new Key(
            kernel != null ? kernel : function,
            function,
            offset,
            offset == null ? pc : null,
            reasons);
    Members members = groups.computeIfAbsent(key, _ -> new Members(subject, pc));
    members.count += waves;
    Optional.ofNullable(subject.rank()).ifPresent(members.ranks::add);
    return members;
  }

  List<CrashReport.Group> largestFirst() {
    return groups.entrySet().stream()
        .map(entry -> describe(entry.getKey(), entry.getValue()))
        .sorted(Comparator.comparingLong(CrashReport.Group::count).reversed())
        .toList();
  }

  private static CrashReport.Group describe(Key key, Members members) {
    boolean memory = !Collections.disjoint(key.reasons(), MEMORY_REASONS);
    boolean exact =
        memory
            ? members.subject.memoryFaultsAreExact()
            : !key.reasons().isEmpty() && EXACT_REASONS.containsAll(key.reasons());
    LoadedCode code = members.subject.inspector().code();
    Long pc = members.pc;
    List<CrashReport.Suspect> suspects = List.of();
    int tested = 0;
    if (pc != null && memory) {
      Suspects candidates = new Suspects(code, pc, exact);
      tested = candidates.isEmpty() ? 0 : test(candidates, members.first);
      suspects = candidates.ranked();
    }
    CrashReport.WaveKey example =
        suspects.stream()
            .flatMap(suspect -> suspect.lanes().stream())
            .map(CrashReport.LaneAddress::wave)
            .findFirst()
            .or(
                () ->
                    members.first.stream()
                        .map(member -> member.subject().keyOf(member.wave()))
                        .findFirst())
            .orElse(null);
    return new CrashReport.Group(
        key.kernel(),
        key.offset(),
        locate(members),
        key.reasons().stream().sorted().toList(),
        members.count,
        List.copyOf(members.ranks),
        example,
        exact,
        pc == null
            ? null
            : code.disassemble(pc, pc + 1).stream()
                .map(ListedInstruction::text)
                .findFirst()
                .orElse(null),
        suspects,
        tested);
  }

  private static int test(Suspects candidates, List<Member> members) {
    Map<Subject, Optional<BiPredicate<WaveLane, Long>>> tests = new IdentityHashMap<>();
    int tested = 0;
    for (Member member : members) {
      Optional<BiPredicate<WaveLane, Long>> isBad =
          tests.computeIfAbsent(member.subject(), Subject::badAddresses);
      if (isBad.isPresent()) {
        candidates.test(member.subject(), member.wave(), isBad.get());
        tested++;
      }
    }
    return tested;
  }

  private static @Nullable CodeLocation locate(Members members) {
    if (!members.first.isEmpty()) {
      Member member = members.first.getFirst();
      return member.subject().inspector().stacks().locationOf(member.wave()).orElse(null);
    }
    Long pc = members.pc;
    return pc == null
        ? null
        : new CodeLocation(
            pc,
            members.subject.functionAt(pc),
            members.subject.inspector().code().placeAt(pc).innermost().line());
  }
}
