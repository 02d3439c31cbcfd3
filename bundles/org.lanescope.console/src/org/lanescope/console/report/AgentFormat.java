package org.lanescope.console.report;

import java.io.PrintWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lanescope.console.Sources;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Dispatch;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.StopReason;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveLane;
import org.lanescope.core.Wording;
import org.lanescope.debugger.Inspector;

/**
 * Prints waves of any target as ROCdebug-agent of ROCm 6.4 does. What is unavailable is left out.
 */
public record AgentFormat(Inspector inspector, Sources sources, long pid, PrintWriter out) {
  private static final String SEPARATOR = "-".repeat(56);
  private static final int LABEL_WIDTH = 16;
  private static final int BITS_PER_LINE = 128;
  private static final int WORDS_PER_ROW = 8;

  private record Section(String name, List<Register.Kind> kinds) {}

  private static final List<Section> SECTIONS =
      List.of(
          new Section("scalar", List.of(Register.Kind.SGPR)),
          new Section(
              "system",
              List.of(
                  Register.Kind.MODE,
                  Register.Kind.TRAPSTS,
                  Register.Kind.STATE_PRIV,
                  Register.Kind.TRAP_CTRL,
                  Register.Kind.EXCP_FLAG_PRIV,
                  Register.Kind.EXCP_FLAG_USER,
                  Register.Kind.XNACK_MASK,
                  Register.Kind.FLAT_SCRATCH,
                  Register.Kind.SCRATCH_BASE,
                  Register.Kind.STATUS)),
          new Section("trap", List.of(Register.Kind.TTMP)),
          new Section("vector", List.of(Register.Kind.VGPR, Register.Kind.AGPR)),
          new Section(
              "general",
              List.of(Register.Kind.M0, Register.Kind.PC, Register.Kind.EXEC, Register.Kind.VCC)));

  /** The line with which the runtime, not the agent, reports a memory fault. */
  public static String faultLine(int node, long address) {
    return "Memory access fault by GPU node-%d (Agent handle: 0x%x) on address %s. Reason: Page not present or supervisor privilege."
        .formatted(node, node, address >>> 12 == 0 ? "(nil)" : Wording.hex(address & ~0xfffL));
  }

  /** The URI under which a code object is printed. */
  public String uriOf(LoadedCodeObject code) {
    return code.origin().matches("(file|memory)://\\S+")
        ? code.origin()
        : "memory://%d#offset=0x%x&size=%d"
            .formatted(pid, code.loadBias(), code.image().byteSize());
  }

  public void write(List<Wave> waves) {
    List<Dispatch> dispatches = inspector.target().dispatches();
    String gap = "";
    for (Wave wave : waves) {
      if (wave.pc() instanceof Reading.Known<Long>(Long pc)) {
        out.println(gap + SEPARATOR);
        out.println(
            "wave_"
                + wave.id()
                + ": pc="
                + Wording.hex(pc)
                + " (kernel_code_entry="
                + kernel(wave, dispatches)
                + ") ("
                + state(wave)
                + ")");
        SECTIONS.forEach(section -> writeRegisters(wave, section));
        writeLds(wave);
        inspector
            .code()
            .moduleOf(pc)
            .ifPresent(
                code ->
                    new AgentListing(inspector.code(), sources, out)
                        .write(pc, uriOf(code.loaded()), code.range()));
        gap = "\n";
      }
    }
    out.flush();
  }

  private String kernel(Wave wave, List<Dispatch> dispatches) {
    return wave.position()
        .known()
        .flatMap(
            position ->
                dispatches.stream()
                    .filter(dispatch -> dispatch.id().equals(position.dispatch()))
                    .findFirst())
        .map(
            dispatch -> {
              String name =
                  inspector.code().placeAt(dispatch.kernelEntry()).scopes().getLast().function();
              return Wording.hex(dispatch.kernelEntry()) + (name == null ? "" : " <" + name + ">");
            })
        .orElse("not available");
  }

  private static String state(Wave wave) {
    return wave.reasons().isEmpty()
        ? "running"
        : wave.reasons().stream()
            .sorted()
            .map(StopReason::name)
            .collect(Collectors.joining("|", "stopped, reason: ", ""));
  }

  private void writeRegisters(Wave wave, Section section) {
    List<Register> all = inspector.target().registers(wave.id());
    StringBuilder text = new StringBuilder("\n" + section.name() + " registers:");
    int lineBits = 0;
    int lastBits = 0;
    for (Register register :
        section.kinds().stream()
            .flatMap(kind -> all.stream().filter(each -> each.kind() == kind))
            .toList()) {
      Optional<String> value = valueOf(wave, register);
      if (value.isEmpty()) {
        continue;
      }
      int bits = register.isVector() ? BITS_PER_LINE : register.bits(wave.size());
      if (bits != lastBits || lineBits == BITS_PER_LINE) {
        text.append('\n');
        lineBits = 0;
      }
      lineBits += bits;
      lastBits = bits;
      String label = register + ": ";
      text.repeat(' ', Math.max(0, LABEL_WIDTH - label.length())).append(label).append(value.get());
    }
    out.println(text);
  }

  private Optional<String> valueOf(Wave wave, Register register) {
    HexFormat hex = HexFormat.of();
    if (register.isVector()) {
      return inspector
          .target()
          .readVector(wave.id(), register)
          .known()
          .map(
              lanes ->
                  IntStream.range(0, lanes.length)
                      .mapToObj(lane -> "[" + lane + "] " + hex.toHexDigits(lanes[lane]))
                      .collect(Collectors.joining(" ")));
    }
    return inspector
        .target()
        .readScalar(wave.id(), register)
        .known()
        .map(bits -> hex.toHexDigits(bits, register.bits(wave.size()) / 4));
  }

  private void writeLds(Wave wave) {
    byte[] bytes =
        inspector
            .readMemory(
                new WaveLane(wave.id(), 0),
                new Address(AddressSpace.LOCAL, 0),
                Target.MAX_LDS_BYTES)
            .bytes();
    ByteBuffer words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    if (words.remaining() < Integer.BYTES) {
      return;
    }
    StringBuilder text = new StringBuilder("\nLocal memory content:");
    while (words.remaining() >= Integer.BYTES) {
      if (words.position() % (WORDS_PER_ROW * Integer.BYTES) == 0) {
        text.append("\n    0x%04x:".formatted(words.position()));
      }
      text.append(' ').append(HexFormat.of().toHexDigits(words.getInt()));
    }
    out.println(text);
  }
}
