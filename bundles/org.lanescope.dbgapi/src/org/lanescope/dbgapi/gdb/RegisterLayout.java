package org.lanescope.dbgapi.gdb;

import static org.lanescope.dbgapi.gdb.Debuggee.ThreadData.FLOATING_POINT_REGISTERS;
import static org.lanescope.dbgapi.gdb.Debuggee.ThreadData.GENERAL_REGISTERS;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.lanescope.dbgapi.gdb.Debuggee.ThreadData;

/** The registers in GDB's order, and where the kernel's structures have each. */
final class RegisterLayout {
  /** The words of {@code user_regs_struct}. */
  private static final List<String> KERNEL_ORDER =
      words(
          "r15 r14 r13 r12 rbp rbx r11 r10 r9 r8 rax rcx rdx rsi rdi orig_rax rip cs eflags rsp ss"
              + " fs_base gs_base ds es fs gs");

  /** With these in a stop's reply, GDB seldom asks for the others. */
  private static final Set<String> EXPEDITED = Set.of("rbp", "rsp", "rip");

  private static final int X87_REGISTERS = 8;
  private static final int XMM_REGISTERS = 16;

  // Offsets in the area that FXSAVE writes, where each x87 and SSE register has a slot.
  private static final int TAGS = 4;
  private static final int MXCSR = 24;
  private static final int ST0 = 32;
  private static final int XMM0 = 160;
  private static final int SLOT = 16;

  private static final int EMPTY_TAG = 3;

  private static final String VECTOR_TYPE =
      """
      <vector id="floats" type="ieee_single" count="4"/>
      <vector id="doubles" type="ieee_double" count="2"/>
      <vector id="ints" type="int32" count="4"/>
      <union id="xmm"><field name="v4_float" type="floats"/><field name="v2_double" type="doubles"/>
      <field name="v4_int32" type="ints"/><field name="uint128" type="uint128"/></union>
      """;

  /** GDB has {@code size} bytes of it, of which the kernel keeps the first {@code kept}. */
  private record Entry(
      String feature, String name, String type, int size, ThreadData data, int offset, int kept) {}

  private static final List<Entry> ENTRIES = list();

  private RegisterLayout() {}

  private static List<String> words(String text) {
    return List.of(text.split(" "));
  }

  private static List<Entry> list() {
    List<Entry> all = new ArrayList<>();
    for (String name : words("rax rbx rcx rdx rsi rdi rbp rsp r8 r9 r10 r11 r12 r13 r14 r15")) {
      all.add(general("core", name, name.endsWith("p") ? "data_ptr" : "int64", Long.BYTES));
    }
    all.add(general("core", "rip", "code_ptr", Long.BYTES));
    for (String name : words("eflags cs ss ds es fs gs")) {
      all.add(general("core", name, "int32", Integer.BYTES));
    }
    for (int index = 0; index < X87_REGISTERS; index++) {
      all.add(saved("core", "st" + index, "i387_ext", 10, ST0 + index * SLOT));
    }
    all.addAll(List.of(x87("fctrl", 0, 2), x87("fstat", 2, 2), x87("ftag", TAGS, 2)));
    all.addAll(List.of(x87("fiseg", 12, 4), x87("fioff", 8, 4), x87("foseg", 20, 4)));
    all.addAll(List.of(x87("fooff", 16, 4), x87("fop", 6, 2)));
    for (int index = 0; index < XMM_REGISTERS; index++) {
      all.add(saved("sse", "xmm" + index, "xmm", SLOT, XMM0 + index * SLOT));
    }
    all.add(saved("sse", "mxcsr", "int32", Integer.BYTES, MXCSR));
    all.add(general("linux", "orig_rax", "int64", Long.BYTES));
    all.add(general("segments", "fs_base", "int64", Long.BYTES));
    all.add(general("segments", "gs_base", "int64", Long.BYTES));
    return List.copyOf(all);
  }

  private static Entry general(String feature, String name, String type, int size) {
    int offset = KERNEL_ORDER.indexOf(name) * Long.BYTES;
    return new Entry(feature, name, type, size, GENERAL_REGISTERS, offset, size);
  }

  private static Entry saved(String feature, String name, String type, int size, int offset) {
    return new Entry(feature, name, type, size, FLOATING_POINT_REGISTERS, offset, size);
  }

  private static Entry x87(String name, int offset, int kept) {
    return new Entry("core", name, "int32", Integer.BYTES, FLOATING_POINT_REGISTERS, offset, kept);
  }

  /** The target description. */
  static String describe() {
    return "<target><architecture>i386:x86-64</architecture><osabi>GNU/Linux</osabi>"
        + ENTRIES.stream()
            .map(Entry::feature)
            .distinct()
            .map(RegisterLayout::describe)
            .collect(Collectors.joining())
        + "</target>";
  }

  private static String describe(String feature) {
    return ENTRIES.stream()
        .filter(entry -> entry.feature().equals(feature))
        .map(
            entry ->
                "<reg name=\"%s\" bitsize=\"%s\" type=\"%s\"/>"
                    .formatted(entry.name(), entry.size() * Byte.SIZE, entry.type()))
        .collect(
            Collectors.joining(
                "",
                "<feature name=\"org.gnu.gdb.i386.%s\">%s"
                    .formatted(feature, feature.equals("sse") ? VECTOR_TYPE : ""),
                "</feature>"));
  }

  /** All registers, in hexadecimal. */
  static String encode(byte[] general, byte[] floating) {
    byte[] expanded = floating.clone();
    int tags = 0;
    for (int index = 0; index < X87_REGISTERS; index++) {
      // The kernel keeps only whether a register is in use.
      tags |= (floating[TAGS] >> index & 1) == 0 ? EMPTY_TAG << 2 * index : 0;
    }
    little(expanded).putShort(TAGS, (short) tags);
    return ENTRIES.stream()
        .map(entry -> encode(entry, entry.data() == GENERAL_REGISTERS ? general : expanded))
        .collect(Collectors.joining());
  }

  private static String encode(Entry entry, byte[] source) {
    byte[] kept = Arrays.copyOfRange(source, entry.offset(), entry.offset() + entry.kept());
    return HexFormat.of().formatHex(Arrays.copyOf(kept, entry.size()));
  }

  /** Puts all registers into the kernel's structures. */
  static void decode(String hex, byte[] general, byte[] floating) {
    byte[] values = HexFormat.of().parseHex(hex);
    int position = 0;
    for (Entry entry : ENTRIES) {
      byte[] target = entry.data() == GENERAL_REGISTERS ? general : floating;
      System.arraycopy(values, position, target, entry.offset(), entry.kept());
      position += entry.size();
    }
    int tags = little(floating).getShort(TAGS);
    int used = 0;
    for (int index = 0; index < X87_REGISTERS; index++) {
      used |= (tags >> 2 * index & EMPTY_TAG) == EMPTY_TAG ? 0 : 1 << index;
    }
    little(floating).putShort(TAGS, (short) used);
  }

  /** The fields of a stop's reply that give registers. */
  static String expedite(byte[] general) {
    return ENTRIES.stream()
        .filter(entry -> EXPEDITED.contains(entry.name()))
        .map(entry -> "%x:%s;".formatted(ENTRIES.indexOf(entry), encode(entry, general)))
        .collect(Collectors.joining());
  }

  static ByteBuffer little(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
