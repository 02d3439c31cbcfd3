package org.lanescope.debugger.data;

import java.util.HashMap;
import java.util.Map;
import org.lanescope.codeobject.dwarf.Variable;
import org.lanescope.codeobject.location.Location;
import org.lanescope.codeobject.location.Space;
import org.lanescope.codeobject.types.Type;
import org.lanescope.core.Address;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.Wave;
import org.lanescope.debugger.unwind.CallFrame;
import org.lanescope.debugger.unwind.LaneMachine;

/**
 * One frame of one wave, for all its lanes. It remembers registers and locations, so it is out of
 * date once the wave has moved or been changed.
 */
public final class StackFrame {
  private final CallFrame call;
  private final Scope scope;
  private final Map<Variable, Location> sameInAllLanes = new HashMap<>();

  StackFrame(CallFrame call, Scope scope) {
    this.call = call;
    this.scope = scope;
  }

  public Wave wave() {
    return call.wave();
  }

  public Scope scope() {
    return scope;
  }

  /** Where a variable of this frame's scope is for a lane. */
  public Storage locate(Variable variable, int lane) {
    return new FrameStorage(call, lane, locationOf(variable, lane));
  }

  /** A scalar register or a lane's element of a vector one, as it is in this frame. */
  public Storage register(Register register, int lane) {
    return new FrameStorage(call, lane, Location.element(register, lane));
  }

  /** As {@link #register}, extended with zeros. */
  public Reading<Long> read(Register register, int lane) {
    return register(register, lane).readUnsigned(register.bits(wave().size()) / Byte.SIZE);
  }

  /** Memory as a lane sees it. */
  public Storage memory(Address address, int lane) {
    return new FrameStorage(
        call, lane, new Location.Memory(Space.of(address.space()), address.offset()));
  }

  private Location locationOf(Variable variable, int lane) {
    Location location = sameInAllLanes.get(variable);
    if (location != null) {
      return location;
    }
    if (variable.capture().isPresent()) {
      return captured(variable.capture().get(), lane);
    }
    if (scope.placementOf(variable).expression().isTaggedAsLds()) {
      return new Location.Undefined("the compiler does not say where it is in LDS");
    }
    LaneMachine machine = call.machine(lane);
    location = scope.placementOf(variable).expression().evaluate(machine, scope.frameBase());
    if (!machine.dependsOnLane()) {
      sameInAllLanes.put(variable, location);
    }
    return location;
  }

  private Location captured(Variable.Capture capture, int lane) {
    if (!(capture.closure().type().underlying() instanceof Type.Pointer pointer)) {
      return new Location.Undefined("the debug information of its lambda is damaged");
    }
    return switch (locate(capture.closure(), lane).readUnsigned((int) pointer.size())) {
      case Reading.Known<Long>(Long address) ->
          Space.of(pointer.space()).at(address).plus(capture.offset());
      case Reading.Unavailable<Long>(String reason) -> new Location.Undefined(reason);
    };
  }
}
