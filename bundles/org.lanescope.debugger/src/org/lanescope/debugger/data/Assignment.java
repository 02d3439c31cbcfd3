package org.lanescope.debugger.data;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lanescope.codeobject.location.Location;
import org.lanescope.codeobject.location.Machine;
import org.lanescope.codeobject.location.Space;
import org.lanescope.core.Address;
import org.lanescope.core.Bytes;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Register;
import org.lanescope.core.WaveLane;
import org.lanescope.debugger.unwind.CallFrame;

/** One write to a location. Every part is found before any is changed. */
final class Assignment {
  private final CallFrame frame;
  private final int lane;
  private final StateWriter writer;
  private final List<Runnable> stores = new ArrayList<>();

  /** Several parts may share a register, which is written once. */
  private final Map<Element, Long> registers = new LinkedHashMap<>();

  private record Element(Register register, int lane) {}

  Assignment(CallFrame frame, int lane, StateWriter writer) {
    this.frame = frame;
    this.lane = lane;
    this.writer = writer;
  }

  void write(Location location, byte[] bytes) {
    plan(frame, location, Bytes.of(bytes));
    stores.forEach(Runnable::run);
    registers.forEach(
        (element, value) ->
            writer.registers().write(laneOf(element.lane()), element.register(), value));
  }

  private void plan(CallFrame owner, Location location, Bytes value) {
    int done = 0;
    for (Location.Part leaf : location.leaves((long) value.length() * Byte.SIZE)) {
      if (leaf.bits() % Byte.SIZE != 0 || Machine.bitInByte(leaf.location()) != 0) {
        throw refusal("it is not stored in whole bytes");
      }
      Bytes part = value.slice(done, (int) (leaf.bits() / Byte.SIZE));
      done += part.length();
      switch (leaf.location()) {
        case Location.Memory memory -> planMemory(memory, part);
        case Location.InRegister held -> planRegister(owner, held, part);
        case Location.Undefined(String reason) -> throw refusal(reason);
        default -> throw refusal("it is a value that is not stored");
      }
    }
  }

  private void planMemory(Location.Memory memory, Bytes value) {
    if (memory.space() != Space.PRIVATE_WAVE) {
      store(lane, new Address(memory.space().addressSpace(), memory.address()), value);
      return;
    }
    for (CallFrame.Word word : frame.wordsOfWave(memory.address(), value.length())) {
      store(word.lane(), word.address(), value.slice(word.start(), word.length()));
    }
  }

  private void store(int owner, Address address, Bytes value) {
    byte[] bytes = value.whole().require("The value");
    stores.add(() -> writer.memory().write(laneOf(owner), address, bytes));
  }

  private void planRegister(CallFrame owner, Location.InRegister held, Bytes value) {
    Register register = held.register();
    CallFrame callee = owner.callee().orElse(null);
    if (callee != null) {
      plan(callee, callee.entryRegister(register).plusBits(held.bit()), value);
      return;
    }
    int width = register.bits(frame.wave().size()) / Byte.SIZE;
    for (int i = 0; i < value.length(); i++) {
      long offset = held.bit() / Byte.SIZE + i;
      long first = register.isVector() ? offset / width * width : 0;
      if (offset < 0 || offset - first >= width) {
        throw refusal("it lies outside register " + register);
      }
      Element element = new Element(register, register.isVector() ? (int) (offset / width) : lane);
      long old =
          registers.computeIfAbsent(
              element,
              _ ->
                  owner
                      .register(register, first, width)
                      .unsigned()
                      .require("Register " + register));
      long shift = (offset - first) * Byte.SIZE;
      long changed = value.slice(i, 1).unsigned().require("The value");
      registers.put(element, old & ~(0xffL << shift) | changed << shift);
    }
  }

  private WaveLane laneOf(int number) {
    return new WaveLane(frame.wave().id(), number);
  }

  private static LanescopeException refusal(String reason) {
    return new LanescopeException("This cannot be changed: " + reason + ".");
  }
}
