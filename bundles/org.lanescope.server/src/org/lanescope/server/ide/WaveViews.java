package org.lanescope.server.ide;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lanescope.core.Dispatch;
import org.lanescope.core.Focus;
import org.lanescope.core.LdsAccess;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.SharedVariable;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.debugger.Inspector;
import org.lanescope.debugger.MaskHistory;
import org.lanescope.debugger.banks.LdsAccesses;
import org.lanescope.debugger.data.StackFrame;
import org.lanescope.protocol.Masks;
import org.lanescope.protocol.WaveDetail;
import org.lanescope.protocol.WaveRegisters;
import org.lanescope.protocol.WaveRow;

/** Gathers what the protocol sends about waves. */
final class WaveViews {
  private final Inspector inspector;
  private final Target target;

  WaveViews(Inspector inspector) {
    this.inspector = inspector;
    this.target = inspector.target();
  }

  private WaveRow row(Wave wave) {
    return new WaveRow(wave, inspector.stacks().locationOf(wave).orElse(null));
  }

  WaveDetail detail(WaveId id) {
    Wave wave = inspector.wave(id);
    return new WaveDetail(
        wave,
        inspector.stacks().of(wave),
        target.agents().stream()
            .filter(agent -> agent.id().equals(wave.agent()))
            .findFirst()
            .orElseThrow(),
        target.dispatches().stream()
            .filter(dispatch -> belongsTo(wave, dispatch))
            .findFirst()
            .orElse(null));
  }

  private boolean belongsTo(Wave wave, Dispatch dispatch) {
    return target.dispatchOf(wave).filter(dispatch.id()::equals).isPresent();
  }

  WaveRegisters registers(WaveId id) {
    List<WaveRegisters.Scalar> scalars = new ArrayList<>();
    List<WaveRegisters.Vector> vectors = new ArrayList<>();
    for (Register register : target.registers(inspector.wave(id).id())) {
      if (register.isVector()) {
        vectors.add(vector(inspector.wave(id), register));
      } else {
        scalars.add(new WaveRegisters.Scalar(register, target.readScalar(id, register)));
      }
    }
    return new WaveRegisters(scalars, vectors);
  }

  List<WaveRegisters.Scalar> registers(Focus focus) {
    Wave wave = inspector.wave(focus.wave());
    StackFrame outer = focus.frame() == 0 ? null : inspector.stacks().frame(wave, focus.frame());
    return target.registers(wave.id()).stream()
        .map(
            register ->
                new WaveRegisters.Scalar(
                    register,
                    outer == null
                        ? present(focus.waveLane(), register)
                        : outer.read(register, focus.lane())))
        .toList();
  }

  private Reading<Long> present(WaveLane lane, Register register) {
    return register.isVector()
        ? target.readLane(lane, register).map(Integer::toUnsignedLong)
        : target.readScalar(lane.wave(), register);
  }

  List<LdsAccess> ldsAccess(WaveId id) {
    return new LdsAccesses(inspector).next(inspector.wave(id)).stream().toList();
  }

  List<SharedVariable> sharedVariables(WaveId id) {
    return inspector.stacks().sharedVariables(inspector.wave(id));
  }

  private WaveRegisters.Vector vector(Wave wave, Register register) {
    Reading<int[]> whole = target.readVector(wave.id(), register);
    Map<Integer, Integer> some = new HashMap<>();
    if (whole.known().isEmpty()) {
      for (int lane = 0; lane < wave.size(); lane++) {
        if (target.readLane(new WaveLane(wave.id(), lane), register)
            instanceof Reading.Known<Integer>(Integer value)) {
          some.put(lane, value);
        }
      }
    }
    return new WaveRegisters.Vector(register, whole, some);
  }

  Masks masks(WaveId id, Register register) {
    Wave wave = inspector.wave(id);
    MaskHistory history = inspector.maskHistory();
    return new Masks(
        history.of(wave, register),
        inspector.workgroupOf(wave).stream()
            .map(each -> new Masks.WaveMask(row(each), history.present(each, register)))
            .toList());
  }
}
