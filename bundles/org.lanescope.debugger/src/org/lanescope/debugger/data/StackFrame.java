package org.lanescope.debugger.data;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.dwarf.Variable;
import org.lanescope.codeobject.location.Expression;
import org.lanescope.codeobject.location.Location;
import org.lanescope.codeobject.location.Space;
import org.lanescope.codeobject.types.Type;
import org.lanescope.core.Address;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.Wave;
import org.lanescope.debugger.code.CodeModule;
import org.lanescope.debugger.lds.SharedMemory;
import org.lanescope.debugger.unwind.CallFrame;
import org.lanescope.debugger.unwind.LaneMachine;

/**
 * One frame of one wave, for all its lanes. It remembers registers and locations, so it is out of
 * date once the wave has moved or been changed.
 */
public final class StackFrame {
  private static final Location INACTIVE =
      new Location.Undefined("optimised code keeps no track of it in an inactive lane");

  private final CallFrame call;
  private final Scope scope;
  private final Frames frames;
  private final Map<Variable, Location> sameInAllLanes = new HashMap<>();
  private @Nullable Long activeLanes;
  private @Nullable Asked last;

  /** A condition asks for the same variable in lane after lane. */
  private record Asked(Variable variable, Home home) {}

  StackFrame(CallFrame call, Scope scope, Frames frames) {
    this.call = call;
    this.scope = scope;
    this.frames = frames;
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
    Variable.Capture capture = variable.capture().orElse(null);
    if (capture != null) {
      return captured(capture, lane);
    }
    if (last == null || last.variable() != variable) {
      last = new Asked(variable, scope.homeOf(variable));
    }
    Home home = last.home();
    if (home instanceof Home.Described described
        && described.needsActiveLane()
        && !isActive(lane)) {
      return INACTIVE;
    }
    // Optimised code keeps most variables so, and this needs no evaluation.
    if (home instanceof Home.Described described
        && described.expression().soleVector() instanceof Register vector) {
      return Location.element(vector, lane);
    }
    Location location = sameInAllLanes.get(variable);
    if (location == null) {
      LaneMachine machine = call.machine(lane);
      location =
          home instanceof Home.Described(Expression expression, _)
              ? expression.evaluate(machine, scope.frameBase())
              : inLds(variable, home == Home.Lds.DYNAMIC);
      if (!machine.dependsOnLane()) {
        sameInAllLanes.put(variable, location);
      }
    }
    return location;
  }

  private Location inLds(Variable variable, boolean isDynamic) {
    CodeModule module = call.module().orElse(null);
    SharedMemory.Launch launch = frames.launchOf(call).orElse(null);
    if (module == null || launch == null) {
      return new Location.Undefined("the wave's kernel is not known");
    }
    if (isDynamic) {
      return Space.LOCAL.at(launch.kernel().groupSegmentSize());
    }
    return switch (frames.sharedMemoryOf(module).offsetOf(variable, launch).orElse(null)) {
      case null -> Location.OPTIMISED_OUT;
      case Reading.Known<Integer>(Integer offset) -> Space.LOCAL.at(offset);
      case Reading.Unavailable<Integer>(String reason) -> new Location.Undefined(reason);
    };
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

  /** In a caller, the lanes that made the call count. A lane that is not known to be, is not. */
  private boolean isActive(int lane) {
    if (activeLanes == null) {
      Register saved = frames.code().savedExecAt(call.position()).orElse(Register.EXEC);
      Reading<Long> mask = read(saved, 0);
      if (saved.bits(wave().size()) < wave().size()) {
        Reading<Long> high = read(Register.sgpr(saved.index() + 1), 0);
        mask = mask.flatMap(low -> high.map(bits -> bits << Integer.SIZE | low));
      }
      activeLanes = mask.known().orElse(0L);
    }
    return (activeLanes >>> lane & 1) != 0;
  }
}
