package org.lanescope.ui.presentation.lanes;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Register;
import org.lanescope.ui.presentation.Settings;

/** The user's choice of registers and formats, which decides the columns of any wave. */
final class LaneColumns {
  private static final String REGISTERS = "registers";
  private static final String FORMAT = "format";
  private static final String COLUMN_FORMATS = "columnFormats";

  private final Settings settings;
  private final Map<Register, LaneFormat> ownFormats = new LinkedHashMap<>();
  private RegisterChoice choice;

  LaneColumns(Settings settings) {
    this.settings = settings;
    choice = storedChoice(settings);
    for (String entry : settings.get(COLUMN_FORMATS).orElse("").split(" ", -1)) {
      for (LaneFormat format : LaneFormat.values()) {
        if (entry.startsWith(format.name() + "=")) {
          Register.named(entry.substring(entry.indexOf('=') + 1))
              .ifPresent(register -> ownFormats.put(register, format));
        }
      }
    }
  }

  RegisterChoice choice() {
    return choice;
  }

  void choose(RegisterChoice newChoice) {
    choice = newChoice;
    settings.put(REGISTERS, choice.text());
  }

  LaneFormat commonFormat() {
    return settings.choice(FORMAT, LaneFormat.HEX);
  }

  void formatAll(LaneFormat format) {
    settings.put(FORMAT, format.name());
    ownFormats.clear();
    storeOwnFormats();
  }

  void format(Register register, LaneFormat format) {
    ownFormats.put(register, format);
    storeOwnFormats();
  }

  /** The columns of a wave that has these registers. The high word of a pair gets none. */
  List<LaneColumn> of(List<Register> registers) {
    Set<Register> existing = new HashSet<>(registers);
    Set<Register> shown = new HashSet<>();
    List<LaneColumn> columns = new ArrayList<>();
    for (Register register : choice.among(registers)) {
      if (!shown.contains(register)) {
        LaneColumn column = new LaneColumn(register, formatOf(register, existing));
        shown.addAll(column.registers());
        columns.add(column);
      }
    }
    return columns;
  }

  private LaneFormat formatOf(Register register, Set<Register> existing) {
    LaneFormat own = ownFormats.get(register);
    LaneFormat format = own != null ? own : commonFormat();
    if (own == null && !format.isPair() && choice.pairs(register)) {
      format = LaneFormat.PAIR_HEX;
    }
    Register next = LaneColumn.after(register);
    boolean nextIsFree = existing.contains(next) && (own != null || !ownFormats.containsKey(next));
    return format.isPair() && !nextIsFree ? LaneFormat.HEX : format;
  }

  private void storeOwnFormats() {
    settings.put(
        COLUMN_FORMATS,
        ownFormats.entrySet().stream()
            .map(entry -> entry.getValue().name() + "=" + entry.getKey())
            .collect(Collectors.joining(" ")));
  }

  private static RegisterChoice storedChoice(Settings settings) {
    try {
      return RegisterChoice.parse(settings.get(REGISTERS).orElse(""));
    } catch (LanescopeException damaged) {
      return RegisterChoice.ALL;
    }
  }
}
