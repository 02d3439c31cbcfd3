package org.lanescope.debugger;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.PrintfConversion;
import org.lanescope.debugger.expression.Evaluator;
import org.lanescope.debugger.expression.Format;
import org.lanescope.debugger.expression.Value;

/** What a dynamic printf prints: C's conversions, and {@code %V} for a value of any type. */
record PrintfMessage(String format, List<String> arguments) {
  private static final Pattern CALL =
      Pattern.compile("\\s*\"((?:[^\"\\\\]++|\\\\.)*+)\"\\s*(?:,(.*))?", Pattern.DOTALL);
  private static final Pattern ESCAPE = Pattern.compile("\\\\(.)");
  private static final Pattern CONVERSION =
      Pattern.compile("%([-+ #0]*+)(\\d{0,3})(?:\\.(\\d{0,3}))?(?:hh|ll|[hljztL])?(.?)");
  private static final String LETTERS = "diuoxXcspfFeEgGaAV";

  /** Reads a quoted format and its arguments, and checks their syntax. */
  static PrintfMessage parse(String text) {
    Matcher call = CALL.matcher(text);
    if (!call.matches()) {
      throw new LanescopeException(
          "Write a format in quotes, and then its arguments, as in \"i is %d\\n\", i.");
    }
    String format = ESCAPE.matcher(call.group(1)).replaceAll(PrintfMessage::unescape);
    List<String> arguments = call.group(2) == null ? List.of() : split(call.group(2));
    long wanted = CONVERSION.matcher(format).results().filter(PrintfMessage::takesValue).count();
    if (wanted != arguments.size()) {
      throw new LanescopeException(
          "The format needs %d arguments, but has %d.".formatted(wanted, arguments.size()));
    }
    if (arguments.stream().anyMatch(Evaluator::assigns)) {
      throw new LanescopeException("An argument of a dynamic printf cannot assign.");
    }
    return new PrintfMessage(format.endsWith("\n") ? format : format + "\n", arguments);
  }

  private static String unescape(MatchResult escape) {
    return switch (escape.group(1)) {
      case "n" -> "\n";
      case "t" -> "\t";
      default -> Matcher.quoteReplacement(escape.group(1));
    };
  }

  private static boolean takesValue(MatchResult conversion) {
    String letter = conversion.group(4);
    if (!letter.equals("%") && (letter.isEmpty() || !LETTERS.contains(letter))) {
      throw new LanescopeException(
          "\"%s\" is no conversion. Use one such as %%d, %%f, or %%V for any value."
              .formatted(conversion.group()));
    }
    return !letter.equals("%");
  }

  /** Splits at the commas that are outside brackets and quotes. */
  private static List<String> split(String text) {
    List<String> parts = new ArrayList<>();
    int depth = 0;
    int start = 0;
    boolean quoted = false;
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      quoted ^= next == '\'';
      depth += !quoted && "([".indexOf(next) >= 0 ? 1 : 0;
      depth -= !quoted && ")]".indexOf(next) >= 0 ? 1 : 0;
      if (next == ',' && depth == 0 && !quoted) {
        parts.add(text.substring(start, i).strip());
        start = i + 1;
      }
    }
    parts.add(text.substring(start).strip());
    return parts;
  }

  /** Whole lines. An argument that has no value gives its reason in its place. */
  String show(Evaluator lane) {
    Iterator<String> rest = arguments.iterator();
    return CONVERSION
        .matcher(format)
        .replaceAll(
            match ->
                Matcher.quoteReplacement(
                    takesValue(match) ? convert(match, lane, rest.next()) : "%"));
  }

  private static String convert(MatchResult match, Evaluator lane, String argument) {
    char letter = match.group(4).charAt(0);
    var conversion =
        new PrintfConversion(
            match.group(1),
            Integer.parseInt("0" + match.group(2)),
            match.group(3) == null ? -1 : Integer.parseInt("0" + match.group(3)),
            letter);
    try {
      return switch (letter) {
        case 'V' -> conversion.text(lane.show(argument, Format.NATURAL));
        case 's' -> conversion.string(lane.string(argument));
        default -> number(conversion, lane.evaluate(argument));
      };
    } catch (LanescopeException e) {
      return "<" + Phrases.of(e) + ">";
    }
  }

  /** The value is converted to what the letter asks for, so a wrong letter gives no garbage. */
  private static String number(PrintfConversion conversion, Value value) {
    return switch (conversion.letter()) {
      case 'c' -> conversion.text(String.valueOf((char) (value.asLong() & 0xff)));
      case 'p' -> conversion.pointer(value.bits());
      case 'd', 'i' -> conversion.integer(value.asLong(), Long.SIZE);
      case 'u', 'o', 'x', 'X' ->
          conversion.integer(
              value.asLong(), Math.max(Integer.SIZE, value.type().bytes() * Byte.SIZE));
      default -> conversion.real(value.asDouble());
    };
  }
}
