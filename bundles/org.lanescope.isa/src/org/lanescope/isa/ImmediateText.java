package org.lanescope.isa;

import java.util.List;
import java.util.StringJoiner;

/** Spells the immediates of the scalar formats. */
final class ImmediateText {
  private static final int LARGEST_DECIMAL = 64;
  private static final int MESSAGE_GS = 2;
  private static final int MESSAGE_GS_DONE = 3;
  private static final int MESSAGE_SYSTEM = 15;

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
      case WAITCNT -> waitCounts(value, set.number("max_lgkmcnt"));
      case DEPCTR -> dependencyCounts(value);
      case MESSAGE -> message(set, value);
      case HWREG -> hardwareRegister(set, value);
      case GPR_IDX -> indexMode(value);
      case VERSION -> version(value);
      default -> hex(value);
    };
  }

  static String hex(int value) {
    return "0x" + Integer.toHexString(value);
  }

  private static String waitCounts(int value, int largestLgkm) {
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
