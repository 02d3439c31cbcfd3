package org.lanescope.core;

import java.util.Optional;
import java.util.regex.Pattern;

/** A register of a wave. {@code index} is 0 for the kinds that have only one. */
public record Register(Kind kind, int index) {
  public static final Register PC = new Register(Kind.PC, 0);
  public static final Register EXEC = new Register(Kind.EXEC, 0);
  public static final Register VCC = new Register(Kind.VCC, 0);
  public static final Register SCC = new Register(Kind.SCC, 0);
  public static final Register M0 = new Register(Kind.M0, 0);

  private static final Pattern NUMBER = Pattern.compile("0|[1-9][0-9]{0,3}");

  /** The kinds of register. */
  public enum Kind {
    PC("pc", false),
    EXEC("exec", false),
    VCC("vcc", false),
    SCC("scc", false),
    M0("m0", false),
    MODE("mode", false),
    FLAT_SCRATCH("flat_scratch", false),
    SCRATCH_BASE("scratch_base", false),
    XNACK_MASK("xnack_mask", false),
    STATUS("status", false),
    TRAPSTS("trapsts", false),
    STATE_PRIV("state_priv", false),
    TRAP_CTRL("trap_ctrl", false),
    EXCP_FLAG_PRIV("excp_flag_priv", false),
    EXCP_FLAG_USER("excp_flag_user", false),
    SGPR("s", true),
    TTMP("ttmp", true),
    VGPR("v", true),
    AGPR("a", true);

    private final String prefix;
    private final boolean numbered;

    Kind(String prefix, boolean numbered) {
      this.prefix = prefix;
      this.numbered = numbered;
    }
  }

  public static Register sgpr(int index) {
    return new Register(Kind.SGPR, index);
  }

  public static Register vgpr(int index) {
    return new Register(Kind.VGPR, index);
  }

  /** The register with a name such as {@code v3} or {@code exec}. */
  public static Optional<Register> named(String name) {
    for (Kind kind : Kind.values()) {
      if (!name.startsWith(kind.prefix)) {
        continue;
      }
      String number = name.substring(kind.prefix.length());
      if (kind.numbered ? NUMBER.matcher(number).matches() : number.isEmpty()) {
        return Optional.of(new Register(kind, kind.numbered ? Integer.parseInt(number) : 0));
      }
    }
    return Optional.empty();
  }

  public String name() {
    return kind.numbered ? kind.prefix + index : kind.prefix;
  }

  /** Whether each lane has its own element. */
  public boolean isVector() {
    return kind == Kind.VGPR || kind == Kind.AGPR;
  }

  /** The width of the register, or of one lane's element. */
  public int bits(int waveSize) {
    return switch (kind) {
      case PC, FLAT_SCRATCH, SCRATCH_BASE -> Long.SIZE;
      case EXEC, VCC, XNACK_MASK -> waveSize;
      default -> Integer.SIZE;
    };
  }

  @Override
  public String toString() {
    return name();
  }
}
