package org.lanescope.console;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.MemoryBlock;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.Wave;
import org.lanescope.debugger.expression.Evaluator;
import org.lanescope.debugger.expression.Format;
import org.lanescope.debugger.expression.ScalarType;
import org.lanescope.debugger.expression.Value;

/** The commands that read and write variables, registers and memory. */
final class DataCommands {
  private static final int MAX_UNITS = 1 << 16;
  private static final int BYTES_PER_LINE = 16;

  private final Session session;

  DataCommands(Session session) {
    this.session = session;
  }

  List<Command> commands() {
    return List.of(
        Command.of(
                "print[/FORMAT] EXPRESSION",
                "Evaluate C++ over variables, threadIdx, $v3, $exec, $_lane and memory. Formats: d,"
                    + " u, x, o, t (binary), f, s (string).",
                "print tile[threadIdx.x].mass * 2",
                this::print)
            .alias("p"),
        Command.of(
                "set var PLACE = EXPRESSION",
                "Write a variable or a register of the focused lane, or memory.",
                "set var *(float*)local#8 = 1.5",
                this::assign)
            .alias("set variable", "set")
            .controlling(),
        Command.of(
            "x[/COUNT FORMAT SIZE] ADDRESS",
            "Show memory in global, generic, local or private_lane space. Sizes: b, h, w, g.",
            "x/4dw local#0",
            this::examine),
        Command.of(
            "info registers [NAME...]",
            "Show registers; of a vector register, the focused lane's element.",
            "info registers exec s4 v3",
            this::registers));
  }

  private Reply print(String text) {
    Formatted request = Formatted.parse(text);
    Reading<String> value =
        session.evaluator().read(request.expression(), request.formatOr(Format.NATURAL));
    return new Fields().withValue(value).reply(value.describe(known -> known));
  }

  private Reply assign(String text) {
    if (!text.contains("=") || !Evaluator.assigns(text)) {
      throw new LanescopeException(
          "\"set "
              + text
              + "\" is not an assignment, such as \"set var $v3 = 7\", and there is no such"
              + " setting.");
    }
    return new Fields().with("value", session.evaluator().show(text, Format.NATURAL)).reply("");
  }

  private Reply examine(String text) {
    Formatted request = Formatted.parse(text);
    if (request.count() > MAX_UNITS) {
      throw new LanescopeException("x shows at most " + MAX_UNITS + " values at once.");
    }
    if (request.formatOr(Format.HEX) == Format.STRING) {
      String string = session.evaluator().string(request.expression());
      return new Fields().with("values", List.of(string)).reply(string);
    }
    Address start = session.evaluator().address(request.expression());
    int unit = request.unitBytes();
    MemoryBlock block =
        session
            .inspector()
            .readMemory(
                session.focusIfAny().map(Focus::waveLane).orElse(null),
                start,
                request.count() * unit);
    int read = block.bytes().length / unit;
    String shortfall =
        block.shortfall() == null
            ? null
            : "Memory at "
                + label(start.plus(block.bytes().length))
                + " is unavailable: "
                + block.shortfall()
                + ".";
    if (read == 0 && shortfall != null) {
      throw new LanescopeException(shortfall);
    }
    Format format = request.formatOr(Format.HEX);
    List<@Nullable String> values = new ArrayList<>();
    for (int index = 0; index < read; index++) {
      values.add(
          format.showPadded(Value.ofBytes(ScalarType.signed(unit), block.bytes(), index * unit)));
    }
    String shown = rows(start, values, unit) + (shortfall == null ? "" : "\n" + shortfall);
    values.addAll(Collections.nCopies(request.count() - read, null));
    return new Fields().with("values", values).reply(shown);
  }

  private static Table rows(Address start, List<@Nullable String> values, int unit) {
    Table table = new Table();
    int perLine = Math.min(Byte.SIZE, BYTES_PER_LINE / unit);
    for (int first = 0; first < values.size(); first += perLine) {
      table.row(
          Stream.concat(
                  Stream.of(label(start.plus((long) first * unit)) + ":"),
                  values.subList(first, Math.min(values.size(), first + perLine)).stream()
                      .map(String::valueOf))
              .toArray());
    }
    return table;
  }

  private static String label(Address address) {
    return address.space() == AddressSpace.GENERIC
        ? Fields.hex(address.offset())
        : address.toString();
  }

  private Reply registers(String names) {
    Wave wave = session.wave();
    List<Register> registers =
        names.isEmpty()
            ? session.inspector().target().registers(wave.id())
            : Arguments.words(names).stream().map(DataCommands::register).toList();
    Table table = new Table();
    List<Map<String, @Nullable Object>> fields = new ArrayList<>();
    for (Register register : registers) {
      Reading<Value> value =
          session
              .inspector()
              .read(session.focus(), register)
              .map(bits -> Value.ofRegister(register, wave.size(), bits));
      table.row(
          register,
          value.describe(Format.HEX::showPadded),
          value.known().filter(known -> !known.hex()).map(Format.DECIMAL::show).orElse(""));
      fields.add(
          new Fields()
              .with("name", register.name())
              .with("value", value.known().map(Format.HEX::showPadded).orElse(null))
              .toMap());
    }
    return new Fields().with("registers", fields).reply(table.toString());
  }

  private static Register register(String name) {
    return Register.named(name.replaceFirst("^\\$", ""))
        .orElseThrow(
            () ->
                new LanescopeException(
                    "There is no register named \"" + name + "\". \"info registers\" lists them."));
  }
}
