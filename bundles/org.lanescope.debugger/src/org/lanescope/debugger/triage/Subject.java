package org.lanescope.debugger.triage;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.CrashLog;
import org.lanescope.core.CrashReport;
import org.lanescope.core.Dispatch;
import org.lanescope.core.DispatchId;
import org.lanescope.core.Fault;
import org.lanescope.core.FaultReporting;
import org.lanescope.core.GpuFault;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveLane;
import org.lanescope.debugger.Inspector;

/**
 * One process under triage, and what can be asked of it whatever its kind of target.
 *
 * @param unclaimed the faults that logs give with neither a rank nor waves, which may be its own
 */
record Subject(int index, Inspector inspector, List<GpuFault> unclaimed) {
  private static final long PAGE_MASK = ~0xfffL;

  static List<Subject> all(List<Inspector> processes) {
    List<GpuFault> unclaimed = processes.stream().flatMap(Subject::unclaimedIn).toList();
    return IntStream.range(0, processes.size())
        .mapToObj(index -> new Subject(index, processes.get(index), unclaimed))
        .toList();
  }

  private static Stream<GpuFault> unclaimedIn(Inspector process) {
    return process.target() instanceof CrashLog log && log.rank().isEmpty() && log.waves().isEmpty()
        ? log.faults().stream()
        : Stream.empty();
  }

  /** Where memory itself cannot tell, the addresses at which waves are known to have faulted. */
  private Stream<Long> addressesOfWaves() {
    return target().holdsGlobalMemory()
        ? Stream.empty()
        : target().waves().stream().map(Wave::fault).filter(Objects::nonNull).map(Fault::address);
  }

  Target target() {
    return inspector.target();
  }

  Optional<CrashLog> log() {
    return target() instanceof CrashLog log ? Optional.of(log) : Optional.empty();
  }

  @Nullable Integer rank() {
    return log().flatMap(log -> log.rank().stream().boxed().findFirst()).orElse(null);
  }

  CrashReport.WaveKey keyOf(Wave wave) {
    return new CrashReport.WaveKey(index, rank(), wave.id());
  }

  List<GpuFault> faults() {
    return target() instanceof FaultReporting reporting ? reporting.faults() : List.of();
  }

  boolean memoryFaultsAreExact() {
    return target() instanceof FaultReporting reporting && reporting.memoryFaultsAreExact();
  }

  /** The kernel that the wave runs, if its dispatch or its header in a log names it. */
  Optional<String> kernelOf(Wave wave, Map<DispatchId, String> kernels) {
    return log()
        .flatMap(log -> log.kernelOf(wave.id()))
        .or(() -> wave.position().known().map(position -> kernels.get(position.dispatch())));
  }

  Map<DispatchId, String> kernels() {
    Map<DispatchId, String> kernels = new HashMap<>();
    for (Dispatch dispatch : target().dispatches()) {
      Optional.ofNullable(functionAt(dispatch.kernelEntry()))
          .ifPresent(name -> kernels.put(dispatch.id(), name));
    }
    return kernels;
  }

  @Nullable String functionAt(long pc) {
    return inspector.code().placeAt(pc).scopes().getLast().function();
  }

  /** Tells the addresses that may have faulted; empty if the evidence cannot. */
  Optional<BiPredicate<WaveLane, Long>> badAddresses() {
    List<GpuFault> faults = faults().isEmpty() ? unclaimed : faults();
    Set<Long> pages =
        Stream.concat(faults.stream().map(GpuFault::address), addressesOfWaves())
            .filter(Objects::nonNull)
            .map(address -> address & PAGE_MASK)
            .collect(Collectors.toSet());
    if (!pages.isEmpty()) {
      return Optional.of((_, address) -> pages.contains(address & PAGE_MASK));
    }
    return !target().holdsGlobalMemory()
        ? Optional.empty()
        : Optional.of(
            (lane, address) ->
                target().readMemory(lane, new Address(AddressSpace.GENERIC, address), 1).shortfall()
                    != null);
  }
}
