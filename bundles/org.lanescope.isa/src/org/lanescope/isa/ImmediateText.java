package org.lanescope.isa;

import java.util.List;
import java.util.StringJoiner;

/** Spells the immediates of the scalar formats. */
final class ImmediateText {
  private static final int LARGEST_DECIMAL = 64;
  private static final int MESSAGE_GS = 2;
  private static final int MESSAGE_GS_DONE = 3;
  private static final int MESSAGE_SYSTEM = 15;

  private static final String DELAY_SKIPS = "NEXT SKIP_1 SKIP_2 SKIP_3 SKIP_4";
  private static final String DELAY_CAUSES =
      "VALU_DEP_1 VALU_DEP_2 VALU_DEP_3 VALU_DEP_4 TRANS32_DEP_1 TRANS32_DEP_2 TRANS32_DEP_3"
          + " FMA_ACCUM_CYCLE_1 SALU_CYCLE_1 SALU_CYCLE_2 SALU_CYCLE_3";

  private static final List<String> GS_OPERATIONS = List.of("NOP", "CUT", "EMIT", "EMIT_CUT");
  private static final List<String> INDEXED = List.of("SRC0", "SRC1", "SRC2", "DST");
  private static final List<String> VERSION_FLAGS = List.of("W64", "W32", "MDP");

  /** A counter is left out of the text when it has its largest value, which waits for nothing. */
  private record Counter(String name, int value, int largest) {}

  private ImmediateText() {}

  static String of(InstructionSet set, Slot.Role role, int value) {
    return switch (role) {
      case NUMBER -> value <= LARGEST_DECIMAL ? Integer.toString(value) : hex(value);
      case OPTIONAL, BRANCH -> Integer.toString(value);
      case OFFSET -> signedHex(value);
      case WAITCNT -> waitCounts(set, value);
      case DELAY -> delay(value);
      case DEPCTR -> dependencyCounts(value);
      case MESSAGE ->
          set.has(Feature.WIDE_COUNTERS) ? plainMessage(set, value) : message(set, value);
      case HWREG -> hardwareRegister(set, value);
      case GPR_IDX -> indexMode(value);
      case VERSION -> version(value);
      default -> hex(value);
    };
  }

  static String hex(int value) {
    return "0x" + Integer.toHexString(value);
  }

  static String signedHex(int value) {
    return (value < 0 ? "-" : "") + hex(Math.abs(value));
  }

  private static String waitCounts(InstructionSet set, int value) {
    if (set.has(Feature.WIDE_COUNTERS)) {
      return counters(
          new Counter("vmcnt", value >> 10, 63),
          new Counter("expcnt", value & 7, 7),
          new Counter("lgkmcnt", value >> 4 & 63, 63));
    }
    int largestLgkm = set.number("max_lgkmcnt");
    return counters(
        new Counter("vmcnt", (value & 15) | (value >> 14) << 4, 63),
        new Counter("expcnt", value >> 4 & 7, 7),
        new Counter("lgkmcnt", value >> 8 & largestLgkm, largestLgkm));
  }

  private static String dependencyCounts(int value) {
    int reserved = 0x60;
    if ((value & reserved) != 0) {
      return hex(value);
    }
    return counters(
        new Counter("depctr_hold_cnt", value >> 7 & 1, 1),
        new Counter("depctr_sa_sdst", value & 1, 1),
        new Counter("depctr_va_vdst", value >> 12, 15),
        new Counter("depctr_va_sdst", value >> 9 & 7, 7),
        new Counter("depctr_va_ssrc", value >> 8 & 1, 1),
        new Counter("depctr_va_vcc", value >> 1 & 1, 1),
        new Counter("depctr_vm_vsrc", value >> 2 & 7, 7));
  }

  private static String delay(int value) {
    StringJoiner text = new StringJoiner(" | ").setEmptyValue("0");
    addDelay(text, "instid0", DELAY_CAUSES, value & 15);
    addDelay(text, "instskip", DELAY_SKIPS, value >> 4 & 7);
    addDelay(text, "instid1", DELAY_CAUSES, value >> 7 & 15);
    return text.toString();
  }

  private static void addDelay(StringJoiner text, String field, String names, int number) {
    String[] known = names.split(" ");
    if (number > 0) {
      text.add(field + "(" + (number <= known.length ? known[number - 1] : number) + ")");
    }
  }

  private static String counters(Counter... counters) {
    StringJoiner all = new StringJoiner(" ");
    StringJoiner waiting = new StringJoiner(" ");
    for (Counter counter : counters) {
      String text = counter.name() + "(" + counter.value() + ")";
      all.add(text);
      if (counter.value() != counter.largest()) {
        waiting.add(text);
      }
    }
    return (waiting.length() > 0 ? waiting : all).toString();
  }

  private static String hardwareRegister(InstructionSet set, int value) {
    int id = value & 63;
    int offset = value >> 6 & 31;
    int width = (value >> 11) + 1;
    String name = set.hardwareRegister(id);
    String range = offset == 0 && width == Integer.SIZE ? "" : ", " + offset + ", " + width;
    return "hwreg(" + (name == null ? Integer.toString(id) : "HW_REG_" + name) + range + ")";
  }

  /** A message that is only a number. */
  private static String plainMessage(InstructionSet set, int value) {
    String name = set.message(value & 0xff);
    if (name != null) {
      return "sendmsg(MSG_" + name + ")";
    }
    return value <= 0xff ? "sendmsg(" + value + ", 0, 0)" : Integer.toString(value);
  }

  private static String message(InstructionSet set, int value) {
    int id = value & 15;
    int operation = value >> 4 & 7;
    int stream = value >> 8 & 3;
    String name = set.message(id);
    List<String> arguments = messageArguments(id, operation, stream);
    if (name != null && !arguments.isEmpty()) {
      return "sendmsg(MSG_" + name + String.join(", ", arguments) + ")";
    }
    boolean onlyKnownFields = value == (id | operation << 4 | stream << 8);
    return onlyKnownFields
        ? "sendmsg(" + id + ", " + operation + ", " + stream + ")"
        : Integer.toString(value);
  }

  /** What follows the name, which the first element stands for; empty if the message is invalid. */
  private static List<String> messageArguments(int id, int operation, int stream) {
    boolean geometry = id == MESSAGE_GS || id == MESSAGE_GS_DONE;
    if (geometry && operation > 0 && operation < GS_OPERATIONS.size()) {
      return List.of("", "GS_OP_" + GS_OPERATIONS.get(operation), Integer.toString(stream));
    }
    if (stream != 0 || id == MESSAGE_GS) {
      return List.of();
    }
    if (id == MESSAGE_SYSTEM) {
      return switch (operation) {
        case 1 -> List.of("", "SYSMSG_OP_ECC_ERR_INTERRUPT");
        case 2 -> List.of("", "SYSMSG_OP_REG_RD");
        case 4 -> List.of("", "SYSMSG_OP_TTRACE_PC");
        default -> List.of();
      };
    }
    if (operation != 0) {
      return List.of();
    }
    return geometry ? List.of("", "GS_OP_" + GS_OPERATIONS.getFirst()) : List.of("");
  }

  private static String indexMode(int value) {
    if (value >> INDEXED.size() != 0) {
      return hex(value);
    }
    StringJoiner text = new StringJoiner(",", "gpr_idx(", ")");
    for (int bit = 0; bit < INDEXED.size(); bit++) {
      if ((value >> bit & 1) != 0) {
        text.add(INDEXED.get(bit));
      }
    }
    return text.toString();
  }

  private static String version(int value) {
    int reserved = 0x1f00;
    if ((value & reserved) != 0) {
      return hex(value);
    }
    StringJoiner text = new StringJoiner("|");
    text.add(
        switch (value & 0xff) {
          case 0 -> "UC_VERSION_GFX7";
          case 4 -> "UC_VERSION_GFX10";
          case 6 -> "UC_VERSION_GFX11";
          case 9 -> "UC_VERSION_GFX12";
          default -> Integer.toString(value & 0xff);
        });
    for (int flag = 0; flag < VERSION_FLAGS.size(); flag++) {
      if ((value >> (13 + flag) & 1) != 0) {
        text.add("UC_VERSION_" + VERSION_FLAGS.get(flag) + "_BIT");
      }
    }
    return text.toString();
  }
}
