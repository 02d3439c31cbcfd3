package org.lanescope.snapshot;

import java.lang.foreign.ValueLayout;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.CallTracking;
import org.lanescope.core.CrashLog;
import org.lanescope.core.Dispatch;
import org.lanescope.core.DispatchId;
import org.lanescope.core.Fault;
import org.lanescope.core.FaultReporting;
import org.lanescope.core.LaneMask;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.MemoryBlock;
import org.lanescope.core.Reading;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveLane;
import org.lanescope.core.WavePosition;
import org.lanescope.snapshot.model.SavedCodeObject;
import org.lanescope.snapshot.model.SavedDispatch;
import org.lanescope.snapshot.model.SavedProcess;
import org.lanescope.snapshot.model.SavedWave;
import org.lanescope.snapshot.model.SavedWorkgroup;

/** Copies one target into the model. */
final class ProcessSaver {

  private final Target target;
  private final List<byte[]> blobs;

  ProcessSaver(Target target, List<byte[]> blobs) {
    this.target = target;
    this.blobs = blobs;
  }

  SavedProcess save() {
    SavedProcess saved = Values.NEW.createSavedProcess();
    saved.setTracksCalls(target instanceof CallTracking);
    target.agents().forEach(agent -> saved.getAgents().add(Values.save(agent)));
    target.queues().forEach(queue -> saved.getQueues().add(Values.save(queue)));
    target.dispatches().forEach(dispatch -> saved.getDispatches().add(save(dispatch)));
    target.codeObjects().forEach(code -> saved.getCodeObjects().add(save(code)));
    target.waves().stream()
        .collect(
            Collectors.groupingBy(
                ProcessSaver::workgroupKey, LinkedHashMap::new, Collectors.toList()))
        .values()
        .forEach(waves -> saved.getWorkgroups().add(save(waves)));
    if (target instanceof FaultReporting reporting) {
      saved.setMemoryFaultsAreExact(reporting.memoryFaultsAreExact());
      reporting.faults().forEach(fault -> saved.getFaults().add(Values.save(fault)));
    }
    if (target instanceof CrashLog log) {
      saved.setLog(SnapshotOfLog.save(log));
    }
    return saved;
  }

  private static List<Object> workgroupKey(Wave wave) {
    return wave.position()
        .known()
        .map(position -> List.<Object>of(position.dispatch(), position.workgroup()))
        .orElse(List.of(wave.id()));
  }

  private int blob(byte[] bytes) {
    blobs.add(bytes);
    return blobs.size() - 1;
  }

  private SavedDispatch save(Dispatch dispatch) {
    SavedDispatch saved = Values.save(dispatch);
    if (target instanceof CrashLog log) {
      log.kernelOf(dispatch.id()).ifPresent(saved::setKernel);
    }
    return saved;
  }

  private SavedCodeObject save(LoadedCodeObject code) {
    SavedCodeObject saved = Values.NEW.createSavedCodeObject();
    saved.setId(code.id());
    saved.setOrigin(code.origin());
    saved.setLoadBias(code.loadBias());
    saved.setBlob(blob(code.image().toArray(ValueLayout.JAVA_BYTE)));
    return saved;
  }

  private SavedWorkgroup save(List<Wave> waves) {
    SavedWorkgroup saved = Values.NEW.createSavedWorkgroup();
    switch (waves.getFirst().position()) {
      case Reading.Unavailable<WavePosition>(String reason) -> saved.setUnavailable(reason);
      case Reading.Known<WavePosition>(WavePosition position) -> {
        saved.setDispatch(position.dispatch().value());
        saved.setPosition(Values.save(position.workgroup()));
        saved.setSize(Values.save(position.workgroupSize()));
      }
    }
    // A log repeats the LDS for each wave, and may have cut some of the copies.
    MemoryBlock lds =
        waves.stream()
            .limit(target instanceof CrashLog ? waves.size() : 1)
            .map(
                wave ->
                    target.readMemory(
                        new WaveLane(wave.id(), 0),
                        new Address(AddressSpace.LOCAL, 0),
                        Target.MAX_LDS_BYTES))
            .max(Comparator.comparingInt(block -> block.bytes().length))
            .orElseThrow();
    saved.setLds(Values.NEW.createSavedLds());
    saved.getLds().setBlob(blob(lds.bytes()));
    saved.getLds().setShortfall(lds.shortfall());
    waves.forEach(wave -> saved.getWaves().add(save(wave)));
    return saved;
  }

  private SavedWave save(Wave wave) {
    SavedWave saved = Values.NEW.createSavedWave();
    saved.setId(wave.id().value());
    saved.setAgent(wave.agent().value());
    saved.setSize(wave.size());
    target.dispatchOf(wave).map(DispatchId::value).ifPresent(saved::setDispatch);
    wave.position().known().ifPresent(position -> saved.setWaveInGroup(position.waveInGroup()));
    saved.setState(wave.state().name());
    saved.getReasons().addAll(Values.names(wave.reasons()));
    saved.setPc(Values.save(wave.pc()));
    saved.setExec(Values.save(wave.exec().map(LaneMask::bits)));
    Fault fault = wave.fault();
    if (fault != null) {
      saved.setFault(fault.description());
      saved.setFaultLanes(fault.lanes().bits());
      saved.setFaultAddress(fault.address());
    }
    if (target instanceof CallTracking tracking) {
      saved.getReturnAddresses().addAll(tracking.returnAddresses(wave.id()));
    }
    if (target instanceof CrashLog log) {
      log.kernelOf(wave.id()).ifPresent(saved::setKernel);
    }
    saved.getRegisters().addAll(RegisterFile.save(target, wave, this::blob));
    return saved;
  }
}
