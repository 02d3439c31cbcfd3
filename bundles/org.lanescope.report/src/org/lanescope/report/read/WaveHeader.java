package org.lanescope.report.read;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.StopReason;

/**
 * The line that starts a wave.
 *
 * @param entry where its kernel starts, if the line says so
 * @param placeless whether the agent said that it knows nothing of the wave's dispatch
 * @param strangeReasons those that have no {@link StopReason}
 */
record WaveHeader(
    long id,
    long pc,
    @Nullable Long entry,
    @Nullable String kernel,
    @Nullable Long kernargs,
    boolean placeless,
    Set<StopReason> reasons,
    List<String> strangeReasons) {
  private static final String HEX = "0x(\\p{XDigit}{1,16})";
  private static final Pattern START = Pattern.compile("wave_(\\d{1,18}): +pc=" + HEX + " +");
  private static final Pattern ENTRY =
      Pattern.compile("\\(kernel_code_entry=(?:" + HEX + "|not available) *");
  private static final Pattern KERNARGS =
      Pattern.compile(", kernargs=(?:" + HEX + "|not available)");
  private static final Pattern STATE =
      Pattern.compile("\\((?:running|stopped(?:, reason: *([A-Z0-9_| ]*))?)\\)");
  private static final Map<String, StopReason> REASONS = reasonsByName();

  private static Map<String, StopReason> reasonsByName() {
    Map<String, StopReason> reasons = new HashMap<>();
    Stream.of(StopReason.values()).forEach(reason -> reasons.put(reason.name(), reason));
    reasons.put("APERTURE_VIOLATION", StopReason.ADDRESS_ERROR);
    return reasons;
  }

  /** Empty if the line is cut, or holds what is not its own. */
  static Optional<WaveHeader> parse(String text) {
    Matcher start = START.matcher(text);
    int stateAt = Math.max(text.lastIndexOf("(running"), text.lastIndexOf("(stopped"));
    Matcher state = STATE.matcher(text);
    if (!start.lookingAt()
        || stateAt < start.end()
        || !state.region(stateAt, text.length()).lookingAt()) {
      return Optional.empty();
    }
    String dispatch = text.substring(start.end(), stateAt).strip();
    Matcher entry = ENTRY.matcher(dispatch);
    boolean named = entry.lookingAt() && dispatch.endsWith(")");
    String rest = named ? dispatch.substring(entry.end(), dispatch.length() - 1) : dispatch;
    Matcher kernargs = KERNARGS.matcher(rest);
    int kernargsAt = rest.lastIndexOf(", kernargs=");
    boolean hasKernargs = kernargsAt >= 0 && kernargs.region(kernargsAt, rest.length()).matches();
    String name = hasKernargs ? rest.substring(0, kernargsAt) : rest;
    if (!name.isEmpty() && !(named && isBracketedName(name))) {
      return Optional.empty();
    }
    List<String> words =
        state.group(1) == null ? List.of() : List.of(state.group(1).split("[| ]+", -1));
    Set<StopReason> reasons = EnumSet.noneOf(StopReason.class);
    words.stream().map(REASONS::get).filter(Objects::nonNull).forEach(reasons::add);
    return Optional.of(
        new WaveHeader(
            Long.parseLong(start.group(1)),
            Long.parseUnsignedLong(start.group(2), 16),
            named ? hex(entry.group(1)) : null,
            name.isEmpty() ? null : name.substring(1, name.length() - 1).intern(),
            hasKernargs ? hex(kernargs.group(1)) : null,
            named && entry.group(1) == null,
            Set.copyOf(reasons),
            List.copyOf(
                words.stream()
                    .filter(word -> !word.isEmpty() && !word.equals("NONE"))
                    .filter(word -> !REASONS.containsKey(word))
                    .toList())));
  }

  WaveHeader withId(long other) {
    return new WaveHeader(other, pc, entry, kernel, kernargs, placeless, reasons, strangeReasons);
  }

  private static boolean isBracketedName(String name) {
    return name.startsWith("<") && name.endsWith(">") && isName(name);
  }

  /** No C++ name has a colon before a space, and most of what the agent prints has. */
  static boolean isName(String name) {
    return !name.contains(": ") && !name.contains("=0x") && !name.contains("   ");
  }

  private static @Nullable Long hex(@Nullable String digits) {
    return digits == null ? null : Long.valueOf(Long.parseUnsignedLong(digits, 16));
  }
}
