package org.lanescope.simulator.check;

import java.util.Collection;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CheckKind;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.Dim3;
import org.lanescope.core.Finding;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WavePosition;
import org.lanescope.simulator.launch.Launch;
import org.lanescope.simulator.schedule.ResidentWave;
import org.lanescope.simulator.schedule.Scheduler;
import org.lanescope.simulator.vector.Generation;
import org.lanescope.simulator.wave.Wavefront;

/** What the checks know of the running dispatch. Its waves are numbered from 0 in their order. */
final class DispatchShadow {
  final Launch launch;
  final Generation generation;
  final Regions regions;
  final Reports reports;
  final Sites sites = new Sites();
  final Ordering ordering = new Ordering();
  final Stalls stalls = new Stalls();
  final AccessLog.Budget ldsBudget = new AccessLog.Budget();
  final long[] spareAddresses = new long[Long.SIZE];
  final Stamps stamps;
  final int wavesPerGroup;

  /** Whether any wave has swapped a value atomically. */
  boolean mayHaveLocks;

  private final Set<CheckKind> kinds;
  private final Map<Wavefront, WaveShadow> waves = new IdentityHashMap<>();
  private @Nullable GroupShadow newestGroup;
  private @Nullable DeviceVariables variables;
  private long firstId;
  private long nextId;

  DispatchShadow(Launch launch, Set<CheckKind> kinds, Regions regions, Reports reports) {
    this.launch = launch;
    this.kinds = EnumSet.copyOf(kinds);
    this.regions = regions;
    this.reports = reports;
    generation = Generation.of(launch.request().code().object().architecture());
    wavesPerGroup = launch.request().wavesPerWorkgroup();
    stamps = new Stamps(launch.dispatch().workgroups().volume() * wavesPerGroup);
  }

  DeviceVariables variables() {
    if (variables == null) {
      variables = new DeviceVariables(launch.request().code());
    }
    return variables;
  }

  boolean checks(CheckKind kind) {
    return kinds.contains(kind);
  }

  @Nullable WaveShadow find(Wavefront wave) {
    return waves.get(wave);
  }

  Collection<WaveShadow> waves() {
    return waves.values();
  }

  /** Takes in waves by rising id. Those that are {@code underWay} have run unseen. */
  void admitAll(Collection<ResidentWave> residents, boolean underWay) {
    residents.forEach(resident -> admit(resident, underWay));
  }

  /** Takes in the waves that have started since the last call. */
  void admitNew(Scheduler scheduler) {
    long end = firstId + scheduler.startedWorkgroups() * wavesPerGroup;
    for (long id = nextId; id < end; id++) {
      scheduler.wave(new WaveId(id)).ifPresent(resident -> admit(resident, false));
    }
    nextId = end;
  }

  private void admit(ResidentWave resident, boolean underWay) {
    Wave wave = resident.snapshot(launch.dispatch().agent());
    WavePosition position = wave.position().require("The wave's position");
    long firstOfGroup =
        launch.dispatch().workgroups().indexOf(position.workgroup()) * wavesPerGroup;
    if (newestGroup == null || newestGroup.firstWave != firstOfGroup) {
      newestGroup = new GroupShadow(this, firstOfGroup, underWay);
    }
    WaveShadow shadow = new WaveShadow(resident.registers(), newestGroup, position);
    firstId = wave.id().value() - shadow.number;
    nextId = wave.id().value() + 1;
    waves.put(resident.registers(), shadow);
    newestGroup.waves.add(shadow);
    if (resident.isAtBarrier()) {
      newestGroup.arrive(shadow);
    }
  }

  void remove(WaveShadow wave) {
    waves.remove(wave.registers);
    wave.group.remove(wave);
  }

  WaveId idOf(long wave) {
    return new WaveId(firstId + wave);
  }

  Dim3 workItemOf(long wave, int lane) {
    long index = wave % wavesPerGroup * launch.request().kernel().waveSize() + lane;
    return launch.dispatch().workgroupSize().positionOf(index);
  }

  Finding.Act describe(Deed deed) {
    return new Finding.Act(
        deed.verb(),
        idOf(deed.wave()),
        deed.lane(),
        launch.dispatch().workgroups().positionOf(deed.wave() / wavesPerGroup),
        workItemOf(deed.wave(), deed.lane()),
        new CodeLocation(deed.site().pc(), null, null));
  }
}
