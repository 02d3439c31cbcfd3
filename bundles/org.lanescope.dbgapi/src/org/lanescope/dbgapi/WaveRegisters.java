package org.lanescope.dbgapi;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Register;
import org.lanescope.dbgapi.binding.RegisterHandle;
import org.lanescope.dbgapi.binding.WaveHandle;

/** A stopped wave's registers under the debugger's names. Its methods throw as the binding does. */
public final class WaveRegisters {
  private static final Register STATUS = new Register(Register.Kind.STATUS, 0);
  private static final Register STATE_PRIV = new Register(Register.Kind.STATE_PRIV, 0);
  private static final int SCC_IN_STATE_PRIV = 9;
  private static final Comparator<Register> ORDER =
      Comparator.comparing(Register::kind).thenComparingInt(Register::index);

  /** The registers of all waves of one shape. */
  record Names(Map<Register, RegisterHandle> handles, List<Register> all) {
    static Names of(List<RegisterHandle> listed) {
      Map<Register, RegisterHandle> handles = new HashMap<>();
      listed.forEach(
          handle ->
              Register.named(handle.name()).ifPresent(name -> handles.putIfAbsent(name, handle)));
      // To the library, SCC is only a bit of another register.
      return new Names(
          handles,
          Stream.concat(handles.keySet().stream(), Stream.of(Register.SCC)).sorted(ORDER).toList());
    }
  }

  private final WaveHandle wave;
  private final Names names;

  WaveRegisters(WaveHandle wave, Names names) {
    this.wave = wave;
    this.names = names;
  }

  public List<Register> all() {
    return names.all();
  }

  public boolean has(Register register) {
    return register.equals(Register.SCC) || names.handles().containsKey(register);
  }

  public long readScalar(Register register) {
    if (register.equals(Register.SCC)) {
      return readScalar(sccHolder()) >>> sccBit() & 1;
    }
    int[] words = wave.read(handle(register));
    return Integer.toUnsignedLong(words[0])
        | (words.length > 1 ? (long) words[1] << Integer.SIZE : 0);
  }

  public int[] readVector(Register register) {
    return wave.read(handle(register));
  }

  public void writeScalar(Register register, long value) {
    if (register.equals(Register.SCC)) {
      long others = readScalar(sccHolder()) & ~(1L << sccBit());
      writeScalar(sccHolder(), others | (value == 0 ? 0 : 1L << sccBit()));
      return;
    }
    int[] words = {(int) value, (int) (value >>> Integer.SIZE)};
    RegisterHandle handle = handle(register);
    wave.write(handle, 0, Arrays.copyOf(words, handle.byteSize() / Integer.BYTES));
  }

  public void writeVector(Register register, int lane, int value) {
    wave.write(handle(register), lane, value);
  }

  private Register sccHolder() {
    return has(STATE_PRIV) ? STATE_PRIV : STATUS;
  }

  private int sccBit() {
    return has(STATE_PRIV) ? SCC_IN_STATE_PRIV : 0;
  }

  private RegisterHandle handle(Register register) {
    RegisterHandle handle = names.handles().get(register);
    if (handle == null) {
      throw new LanescopeException("The wave has no register " + register + ".");
    }
    return handle;
  }
}
