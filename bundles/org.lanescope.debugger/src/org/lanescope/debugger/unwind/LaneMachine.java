package org.lanescope.debugger.unwind;

import org.lanescope.codeobject.location.Location;
import org.lanescope.codeobject.location.Machine;
import org.lanescope.codeobject.location.Space;
import org.lanescope.core.Address;
import org.lanescope.core.Bytes;
import org.lanescope.core.Register;
import org.lanescope.debugger.code.CodeModule;

/** A frame as one lane sees it. It notes whether any answer depended on which lane that is. */
public final class LaneMachine implements Machine {
  private final CallFrame frame;
  private final int lane;
  private boolean dependsOnLane;

  LaneMachine(CallFrame frame, int lane) {
    this.frame = frame;
    this.lane = lane;
  }

  /** If not, what has been evaluated here holds for every lane. */
  public boolean dependsOnLane() {
    return dependsOnLane;
  }

  @Override
  public int waveSize() {
    return frame.wave().size();
  }

  @Override
  public int lane() {
    dependsOnLane = true;
    return lane;
  }

  @Override
  public Bytes register(Register register, long offset, int length) {
    return frame.register(register, offset, length);
  }

  @Override
  public Bytes memory(Space space, long address, int length) {
    if (space != Space.PRIVATE_WAVE) {
      return frame.memory(lane(), new Address(space.addressSpace(), address), length);
    }
    return Bytes.join(
        frame.wordsOfWave(address, length).stream()
            .map(word -> frame.memory(word.lane(), word.address(), word.length()))
            .toList());
  }

  @Override
  public long loadBias() {
    return frame.module().map(module -> module.global(0)).orElse(0L);
  }

  @Override
  public boolean stackCountsWave() {
    return frame.module().map(CodeModule::stackCountsWave).orElse(false);
  }

  @Override
  public Location frameAddress() {
    return frame.frameAddress();
  }

  /** The result names this frame's registers, as does every location here. */
  @Override
  public Location entryRegister(Register register) {
    return frame.entryRegister(register);
  }
}
