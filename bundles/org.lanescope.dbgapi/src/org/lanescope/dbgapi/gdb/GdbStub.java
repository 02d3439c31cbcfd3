package org.lanescope.dbgapi.gdb;

import static org.lanescope.dbgapi.gdb.Debuggee.ThreadData.FLOATING_POINT_REGISTERS;
import static org.lanescope.dbgapi.gdb.Debuggee.ThreadData.GENERAL_REGISTERS;
import static org.lanescope.dbgapi.gdb.Packets.ERROR;
import static org.lanescope.dbgapi.gdb.Packets.OK;
import static org.lanescope.dbgapi.gdb.Packets.UNSUPPORTED;
import static org.lanescope.dbgapi.gdb.Packets.number;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lanescope.dbgapi.gdb.Debuggee.Action;
import org.lanescope.dbgapi.gdb.Debuggee.Halt;
import org.lanescope.dbgapi.gdb.Debuggee.Point;

/** Answers one GDB. All its methods belong to the thread that traces the process. */
public final class GdbStub {
  private static final String FEATURES =
      "PacketSize=%x;QStartNoAckMode+;QPassSignals+;multiprocess+;swbreak+;hwbreak+;exec-events+;%s"
          .formatted(Packets.MAX_LENGTH, Documents.FEATURES);

  private static final int SIGTRAP = 5;

  private final Debuggee debuggee;
  private final Packets packets;
  private final Documents documents;
  private final FileRequests files = new FileRequests();

  /** The thread whose registers GDB means. */
  private int selected;

  private boolean waiting;
  private boolean closed;

  public GdbStub(Debuggee debuggee, Consumer<byte[]> toGdb) {
    this.debuggee = debuggee;
    packets = new Packets(toGdb);
    documents = new Documents(debuggee);
    selected = debuggee.pid();
  }

  public void receive(byte[] bytes) {
    packets.read(bytes, this::handle);
  }

  /** Whether GDB has resumed the process, so that {@link #reportHalt} is to be called often. */
  public boolean isWaiting() {
    return waiting;
  }

  /** Tells GDB of a halt, if it waits for one and there is one. */
  public void reportHalt() {
    Halt halt = waiting ? debuggee.takeHalt().orElse(null) : null;
    if (halt != null) {
      waiting = false;
      selected = halt.thread();
      packets.send(describe(halt));
    }
  }

  /** Lets the process go, and answers no more. */
  public void close() {
    if (!closed) {
      closed = true;
      waiting = false;
      files.closeAll();
      debuggee.release();
    }
  }

  private void handle(String packet) {
    if (closed) {
      return;
    }
    String reply;
    try {
      reply = answer(packet);
    } catch (IllegalArgumentException | IndexOutOfBoundsException | NoSuchElementException _) {
      // The packet is malformed, or names a thread that is gone.
      reply = ERROR;
    }
    if (reply != null) {
      packets.send(reply);
    }
  }

  /** Null if the answer is a halt, or if there is none. */
  private @Nullable String answer(String packet) {
    if (packet.equals(Packets.INTERRUPT)) {
      debuggee.interrupt();
      return null;
    }
    String rest = packet.substring(1);
    return switch (packet.charAt(0)) {
      case '?' -> describe(new Halt.Stepped(selected));
      case 'H' -> select(rest);
      case 'T' -> okIf(debuggee.threads().contains(thread(rest)));
      case 'g' -> RegisterLayout.encode(data(GENERAL_REGISTERS), data(FLOATING_POINT_REGISTERS));
      case 'G' -> writeRegisters(rest);
      case 'm' -> readMemory(rest.split(","));
      case 'M' -> writeMemory(rest.split("[,:]", -1));
      case 'Z', 'z' -> changePoint(packet.charAt(0) == 'Z', rest.split("[,;]"));
      case 'D' -> detach();
      case 'q', 'Q', 'v' -> answerNamed(packet.split("[:;]", 2));
      default -> UNSUPPORTED;
    };
  }

  private @Nullable String answerNamed(String[] parts) {
    return switch (parts[0]) {
      case "qSupported" -> FEATURES;
      case "QStartNoAckMode" -> stopAcknowledging();
      case "QPassSignals" -> passSignals(parts[1]);
      // The process was started for this session, so quitting GDB ends it.
      case "qAttached" -> "0";
      case "qC" -> "QC" + id(selected);
      case "qSymbol" -> OK;
      case "qXfer" -> documents.answer(parts[1], selected);
      case "vFile" -> files.answer(parts[1]);
      case "vCont?" -> "vCont;c;C;s;S;r";
      case "vCont" -> resume(parts[1]);
      case "vKill" -> kill();
      default -> UNSUPPORTED;
    };
  }

  private String stopAcknowledging() {
    packets.stopAcknowledging();
    return OK;
  }

  private String select(String request) {
    int thread = thread(request.substring(1));
    if (request.startsWith("g") && thread > 0) {
      selected = thread;
    }
    return OK;
  }

  private byte[] data(Debuggee.ThreadData which) {
    return debuggee.read(selected, which).orElseThrow();
  }

  private String writeRegisters(String hex) {
    byte[] general = data(GENERAL_REGISTERS);
    byte[] floating = data(FLOATING_POINT_REGISTERS);
    RegisterLayout.decode(hex, general, floating);
    return okIf(
        debuggee.write(selected, GENERAL_REGISTERS, general)
            && debuggee.write(selected, FLOATING_POINT_REGISTERS, floating));
  }

  private String readMemory(String[] fields) {
    byte[] bytes = debuggee.readMemory(number(fields[0]), Packets.length(fields[1]));
    return bytes.length == 0 ? ERROR : HexFormat.of().formatHex(bytes);
  }

  private String writeMemory(String[] fields) {
    return okIf(debuggee.writeMemory(number(fields[0]), HexFormat.of().parseHex(fields[2])));
  }

  private String changePoint(boolean insert, String[] fields) {
    Point.Kind kind = Point.Kind.values()[Integer.parseInt(fields[0])];
    if (kind == Point.Kind.READ) {
      // The processor has none, and GDB makes do with one for any access.
      return UNSUPPORTED;
    }
    Point point = new Point(kind, number(fields[1]), Packets.length(fields[2]));
    if (!insert) {
      debuggee.remove(point);
    }
    return okIf(!insert || debuggee.insert(point));
  }

  private String passSignals(String list) {
    debuggee.passSignals(
        Arrays.stream(list.split(";"))
            .filter(each -> !each.isEmpty())
            .map(each -> Signals.fromGdb(number(each)))
            .collect(Collectors.toSet()));
    return OK;
  }

  private @Nullable String resume(String list) {
    List<Action> actions = Arrays.stream(list.split(";")).map(GdbStub::action).toList();
    waiting = true;
    debuggee.resume(actions);
    return null;
  }

  private static Action action(String text) {
    String[] parts = text.split(":");
    int thread = parts.length > 1 ? thread(parts[1]) : Debuggee.ALL_THREADS;
    char verb = text.charAt(0);
    String[] operands = parts[0].substring(1).split(",");
    return switch (verb) {
      case 'c', 's' -> new Action(thread, verb == 's', 0, 0, 0);
      case 'C', 'S' -> new Action(thread, verb == 'S', Signals.fromGdb(number(operands[0])), 0, 0);
      case 'r' -> new Action(thread, true, 0, number(operands[0]), number(operands[1]));
      default -> throw new IllegalArgumentException(text);
    };
  }

  private String detach() {
    close();
    return OK;
  }

  /** The answer goes first, since the session ends with the program. */
  private @Nullable String kill() {
    packets.send(OK);
    debuggee.kill();
    return null;
  }

  private String describe(Halt halt) {
    return switch (halt) {
      case Halt.Signalled(int thread, int signal) -> stop(thread, signal, "");
      case Halt.Stepped(int thread) -> stop(thread, SIGTRAP, "");
      case Halt.Reached(int thread, Point point) -> stop(thread, SIGTRAP, reason(point));
      case Halt.Execed(int thread) ->
          stop(thread, SIGTRAP, "exec:" + HexFormat.of().formatHex(documents.executable()) + ";");
      case Halt.Ended(int pid, int code, int signal) ->
          signal == 0
              ? "W%02x;process:%x".formatted(code, pid)
              : "X%02x;process:%x".formatted(Signals.toGdb(signal), pid);
    };
  }

  private static String reason(Point point) {
    return switch (point.kind()) {
      case TRAP -> "swbreak:;";
      case HARDWARE_BREAKPOINT -> "hwbreak:;";
      case WRITE, READ, ACCESS -> "watch:%x;".formatted(point.address());
    };
  }

  private String stop(int thread, int signal, String reason) {
    String registers =
        debuggee.read(thread, GENERAL_REGISTERS).map(RegisterLayout::expedite).orElse("");
    return "T%02x%s%sthread:%s;".formatted(Signals.toGdb(signal), reason, registers, id(thread));
  }

  private String id(int thread) {
    return "p%x.%x".formatted(debuggee.pid(), thread);
  }

  /** Reads {@code pPID.TID}, {@code pPID} or {@code TID}. */
  private static int thread(String id) {
    return id.startsWith("p") && !id.contains(".")
        ? Debuggee.ALL_THREADS
        : Integer.parseInt(id.substring(id.indexOf('.') + 1), 16);
  }

  private static String okIf(boolean success) {
    return success ? OK : ERROR;
  }
}
