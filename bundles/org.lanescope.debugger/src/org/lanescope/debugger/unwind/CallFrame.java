package org.lanescope.debugger.unwind;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.location.Location;
import org.lanescope.codeobject.location.Space;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Bytes;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveLane;
import org.lanescope.debugger.code.CodeModule;

/**
 * One real call of a wave that stands still, with the registers as they are, or will be again, in
 * it. It remembers what it has read.
 */
public final class CallFrame {
  private static final int WORD = Integer.BYTES;

  private final Unwinder unwinder;
  private final Target target;
  private final Wave wave;
  private final long address;
  private final @Nullable CallFrame callee;
  private final int level;
  private final @Nullable CodeModule module;
  private final Map<Register, Bytes> contents = new HashMap<>();
  private final Map<Register, Location> entryRegisters = new HashMap<>();
  private @Nullable Location frameAddress;

  /** The part of some bytes of the wave's interleaved private memory that is in one lane's word. */
  public record Word(int lane, Address address, int start, int length) {}

  CallFrame(Unwinder unwinder, Wave wave, long address, @Nullable CallFrame callee) {
    this.unwinder = unwinder;
    this.target = unwinder.target();
    this.wave = wave;
    this.address = address;
    this.callee = callee;
    level = callee == null ? 0 : callee.level + 1;
    module = unwinder.code().moduleAt(callee == null ? address : address - 1).orElse(null);
  }

  public Wave wave() {
    return wave;
  }

  /** The pc, or the return address of a caller. */
  public long address() {
    return address;
  }

  /** The pc, or a byte of a caller's call instruction, which may be the last of its line. */
  public long position() {
    return callee == null ? address : address - 1;
  }

  /** How many real calls are inside this one. */
  public int level() {
    return level;
  }

  public Optional<CallFrame> callee() {
    return Optional.ofNullable(callee);
  }

  public Optional<CodeModule> module() {
    return Optional.ofNullable(module);
  }

  /** The frame as the expressions for one lane see it. */
  public LaneMachine machine(int lane) {
    return new LaneMachine(this, lane);
  }

  /** Some bytes of a register; those of a vector register are lane after lane. */
  public Bytes register(Register register, long offset, int length) {
    if (callee != null && register.equals(Register.PC)) {
      return Bytes.of(address, Long.BYTES).slice(offset, length);
    }
    Bytes recovered = recovered(register, offset, length);
    if (recovered.isKnown() || callee == null || !unwinder.rulesAt(this).keepsInCall(register)) {
      return recovered;
    }
    // No callee has touched it, though each must suspect those that it has called.
    for (CallFrame inner = callee; inner != null && !recovered.isKnown(); inner = inner.callee) {
      recovered = inner.recovered(register, offset, length);
    }
    return recovered;
  }

  private Bytes recovered(Register register, long offset, int length) {
    Bytes whole = contents.get(register);
    if (whole == null) {
      whole = recover(register);
    }
    return offset < 0 || offset >= whole.length()
        ? Bytes.unknown(length, "it lies outside register " + register)
        : whole.slice(offset, length);
  }

  /** Where the value is that a register had in the caller, in terms of this frame. */
  public Location entryRegister(Register register) {
    Location known = entryRegisters.get(register);
    if (known == null) {
      // A rule may need other registers; one that needs its own gets this.
      entryRegisters.put(register, new Location.Undefined("its unwinding rule needs itself"));
      known = unwinder.rulesAt(this).entryRegister(register, machine(0));
      entryRegisters.put(register, known);
    }
    return known;
  }

  Location frameAddress() {
    if (frameAddress == null) {
      frameAddress = new Location.Undefined("the rule for the frame's address needs itself");
      frameAddress = unwinder.rulesAt(this).frameAddress(machine(0));
    }
    return frameAddress;
  }

  Bytes memory(int lane, Address start, int length) {
    return Bytes.of(target.readMemory(new WaveLane(wave.id(), lane), start, length), length);
  }

  /** Splits bytes of {@link Space#PRIVATE_WAVE} by the lanes that own them. */
  public List<Word> wordsOfWave(long start, int length) {
    List<Word> words = new ArrayList<>();
    for (int done = 0; done < length; done += words.getLast().length()) {
      long word = (start + done) >>> 2;
      int inWord = (int) (start + done) & (WORD - 1);
      Address own = new Address(AddressSpace.PRIVATE_LANE, word / wave.size() * WORD + inWord);
      words.add(
          new Word((int) (word % wave.size()), own, done, Math.min(WORD - inWord, length - done)));
    }
    return words;
  }

  /** It works outwards from the innermost frame, as recursion would overflow in a deep stack. */
  private Bytes recover(Register register) {
    List<CallFrame> lacking = new ArrayList<>();
    for (CallFrame inner = this;
        inner != null && !inner.contents.containsKey(register);
        inner = inner.callee) {
      lacking.add(inner);
    }
    int length = register.bits(wave.size()) / Byte.SIZE * (register.isVector() ? wave.size() : 1);
    for (CallFrame frame : lacking.reversed()) {
      CallFrame inner = frame.callee;
      frame.contents.put(
          register,
          inner == null
              ? readWhole(register)
              : inner.machine(0).read(inner.entryRegister(register), length));
    }
    return Objects.requireNonNull(contents.get(register));
  }

  private Bytes readWhole(Register register) {
    if (!register.isVector()) {
      return bytes(target.readScalar(wave.id(), register), register.bits(wave.size()) / Byte.SIZE);
    }
    if (target.readVector(wave.id(), register) instanceof Reading.Known<int[]>(int[] lanes)) {
      ByteBuffer buffer = ByteBuffer.allocate(lanes.length * WORD).order(ByteOrder.LITTLE_ENDIAN);
      buffer.asIntBuffer().put(lanes);
      return Bytes.of(buffer.array());
    }
    List<Bytes> elements = new ArrayList<>();
    for (int lane = 0; lane < wave.size(); lane++) {
      elements.add(bytes(target.readLane(new WaveLane(wave.id(), lane), register), WORD));
    }
    return Bytes.join(elements);
  }

  private static <T extends Number> Bytes bytes(Reading<T> reading, int length) {
    return switch (reading) {
      case Reading.Known<T>(T value) -> Bytes.of(value.longValue(), length);
      case Reading.Unavailable<T>(String reason) -> Bytes.unknown(length, reason);
    };
  }
}
