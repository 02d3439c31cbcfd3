package org.lanescope.dsf.service;

import java.math.BigInteger;
import java.util.HexFormat;
import java.util.Objects;
import org.eclipse.cdt.dsf.debug.service.AbstractInstruction;
import org.lanescope.core.ListedInstruction;

/** An instruction for CDT's Disassembly view. */
final class GpuInstruction extends AbstractInstruction {
  private final ListedInstruction listed;

  GpuInstruction(ListedInstruction listed) {
    this.listed = listed;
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
    return listed.bytes().length;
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
