package org.lanescope.dsf.service;

import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.eclipse.cdt.dsf.debug.service.AbstractInstruction;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.ListedInstruction;
import org.lanescope.core.SourceLine;

/** An instruction for CDT's Disassembly view. */
final class GpuInstruction extends AbstractInstruction {
  private static final int SHORTEST = 4;
  private static final int LONGEST = 12;

  private final ListedInstruction listed;
  private final int size;

  private GpuInstruction(ListedInstruction listed, int size) {
    this.listed = listed;
    this.size = size;
  }

  static List<GpuInstruction> of(List<ListedInstruction> listed) {
    return IntStream.range(0, listed.size())
        .mapToObj(index -> new GpuInstruction(listed.get(index), sizeAt(listed, index)))
        .toList();
  }

  /** A log has no bytes, and CDT draws a gap after each instruction that it takes to be short. */
  private static int sizeAt(List<ListedInstruction> listed, int index) {
    ListedInstruction instruction = listed.get(index);
    if (instruction.bytes().length > 0) {
      return instruction.bytes().length;
    }
    long distance =
        index + 1 < listed.size() ? listed.get(index + 1).address() - instruction.address() : 0;
    return distance > 0 && distance <= LONGEST ? (int) distance : SHORTEST;
  }

  @Nullable SourceLine line() {
    return listed.line();
  }

  @Override
  public BigInteger getAdress() {
    return Addresses.unsigned(listed.address());
  }

  @Override
  public String getFuntionName() {
    return Objects.requireNonNullElse(listed.function(), "");
  }

  @Override
  public long getOffset() {
    return listed.offset();
  }

  @Override
  public String getInstruction() {
    return listed.text();
  }

  @Override
  public String getOpcode() {
    return listed.text().split(" ", 2)[0];
  }

  @Override
  public String getArgs() {
    return listed.text().substring(getOpcode().length()).strip();
  }

  @Override
  public Integer getSize() {
    return size;
  }

  /** What CDT 9 asks for. */
  @Override
  public BigInteger getRawOpcodes() {
    return new BigInteger(1, listed.bytes());
  }

  /** What later releases of CDT ask for; CDT 9 has no such method to override. */
  public String getRawOpcode() {
    return HexFormat.ofDelimiter(" ").formatHex(listed.bytes());
  }
}
