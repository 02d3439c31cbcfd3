package org.lanescope.ui.presentation.lanes;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Register;

/** The registers that the user wants to see, in their order, such as {@code v0-v7 v[10:11] a}. */
public final class RegisterChoice {
  public static final RegisterChoice ALL = new RegisterChoice("", List.of());

  /** Chooses no register, for those who want expressions alone. */
  public static final String NONE = "none";

  private static final int MAX_CHARACTERS = 4000;
  private static final Pattern RANGE =
      Pattern.compile("([va])(?:([0-9]{1,4})(?:-\\1?([0-9]{1,4}))?)?");
  private static final Pattern BRACKETS = Pattern.compile("([va])\\[([0-9]{1,4}):([0-9]{1,4})]");

  private final String text;
  private final List<Span> spans;

  private record Span(Register.Kind kind, int first, int last, boolean pair) {
    boolean has(Register register) {
      return register.kind() == kind && register.index() >= first && register.index() <= last;
    }
  }

  private RegisterChoice(String text, List<Span> spans) {
    this.text = text;
    this.spans = spans;
  }

  /**
   * Reads names and ranges, separated by commas or spaces. None means all.
   *
   * @throws LanescopeException naming the first word that is neither
   */
  public static RegisterChoice parse(String text) {
    if (text.length() > MAX_CHARACTERS) {
      throw new LanescopeException(
          "A list of registers has at most " + MAX_CHARACTERS + " characters.");
    }
    List<Span> spans =
        Pattern.compile("[,\\s]+")
            .splitAsStream(text.toLowerCase(Locale.ROOT).replace("$", ""))
            .filter(word -> !word.isEmpty())
            .map(RegisterChoice::spanOf)
            .toList();
    return new RegisterChoice(text.strip(), spans);
  }

  /** The choice of just these columns' registers, with neighbours folded into ranges. */
  static RegisterChoice of(List<LaneColumn> columns) {
    List<Register> registers =
        columns.stream().flatMap(column -> column.registers().stream()).toList();
    StringJoiner text = new StringJoiner(" ").setEmptyValue(NONE);
    int start = 0;
    for (int end = 0; end < registers.size(); end++) {
      if (end + 1 == registers.size()
          || !registers.get(end + 1).equals(LaneColumn.after(registers.get(end)))) {
        text.add(registers.get(start) + (start == end ? "" : "-" + registers.get(end)));
        start = end + 1;
      }
    }
    return parse(text.toString());
  }

  public String text() {
    return text;
  }

  /** Those of a wave's registers that were chosen. */
  List<Register> among(List<Register> registers) {
    if (spans.isEmpty()) {
      return registers;
    }
    return spans.stream().flatMap(span -> registers.stream().filter(span::has)).distinct().toList();
  }

  /** Whether the register was written as the start of a pair. */
  boolean pairs(Register register) {
    return spans.stream()
        .anyMatch(span -> span.pair() && span.has(register) && span.first() == register.index());
  }

  private static Span spanOf(String word) {
    if (word.equals(NONE)) {
      return new Span(Register.Kind.VGPR, 0, -1, false);
    }
    boolean bracketed = word.contains("[");
    Matcher matcher = (bracketed ? BRACKETS : RANGE).matcher(word);
    if (!matcher.matches()) {
      throw new LanescopeException(refusalOf(word));
    }
    Register.Kind kind = word.startsWith("v") ? Register.Kind.VGPR : Register.Kind.AGPR;
    if (matcher.group(2) == null) {
      return new Span(kind, 0, Integer.MAX_VALUE, false);
    }
    int first = Integer.parseInt(matcher.group(2));
    int last = matcher.group(3) == null ? first : Integer.parseInt(matcher.group(3));
    if (last < first) {
      throw new LanescopeException(
          "\"" + word + "\" runs backwards. Put the lower register first.");
    }
    return new Span(kind, first, last, bracketed && last == first + 1);
  }

  private static String refusalOf(String word) {
    return Register.named(word).isPresent()
        ? word + " is the same in every lane. The Registers view shows it."
        : "\""
            + word
            + "\" is no vector register. Type names and ranges, such as v0-v7 v[10:11] a3.";
  }
}
