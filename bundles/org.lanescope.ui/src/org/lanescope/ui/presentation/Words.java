package org.lanescope.ui.presentation;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Puts numbers and phrases into the words that the views show. */
public final class Words {
  private static final List<String> UNITS = List.of("KiB", "MiB", "GiB", "TiB");
  private static final int UNIT_STEP = 1024;

  private Words() {}

  /** Joins the parts of a summary line. */
  public static String line(String... parts) {
    return Arrays.stream(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(" · "));
  }

  public static String number(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  /** Such as "1 wave" or "9,728 waves". */
  public static String count(long count, String noun) {
    return number(count) + " " + noun + (count == 1 ? "" : "s");
  }

  /** Such as "512 bytes", "64 KiB" or "1.5 GiB". */
  public static String size(long bytes) {
    if (bytes < UNIT_STEP) {
      return count(bytes, "byte");
    }
    double amount = (double) bytes / UNIT_STEP;
    int unit = 0;
    while (amount >= UNIT_STEP && unit < UNITS.size() - 1) {
      amount /= UNIT_STEP;
      unit++;
    }
    String pattern = amount == Math.rint(amount) ? "%.0f %s" : "%.1f %s";
    return String.format(Locale.ROOT, pattern, amount, UNITS.get(unit));
  }

  /** The text, cut to so many characters with an ellipsis if it is longer. */
  public static String shortened(String text, int characters) {
    return text.length() <= characters ? text : text.substring(0, characters - 1) + "…";
  }

  /** The phrase with a capital and a full stop. */
  public static String sentence(String phrase) {
    if (phrase.isEmpty()) {
      return phrase;
    }
    String capitalised = Character.toUpperCase(phrase.charAt(0)) + phrase.substring(1);
    return capitalised.endsWith(".") ? capitalised : capitalised + ".";
  }
}
