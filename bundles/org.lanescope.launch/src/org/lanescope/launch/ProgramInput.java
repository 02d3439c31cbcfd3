package org.lanescope.launch;

import java.io.OutputStream;
import java.util.Arrays;
import org.lanescope.protocol.Engine;

/** The program's standard input. A write waits until the engine has taken the bytes. */
final class ProgramInput extends OutputStream {
  private final Engine engine;

  ProgramInput(Engine engine) {
    this.engine = engine;
  }

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  /** Input that a program no longer reads is dropped, as a terminal would drop it. */
  @Override
  public void write(byte[] bytes, int offset, int length) {
    engine
        .input(new Engine.ProgramInput(Arrays.copyOfRange(bytes, offset, offset + length), false))
        .handle((taken, refusal) -> refusal == null)
        .join();
  }

  @Override
  public void close() {
    engine.input(new Engine.ProgramInput(new byte[0], true));
  }
}
