package org.lanescope.codeobject;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lanescope.testkit.Hip;

/** The fixture that the readers are tried on. */
public final class Shapes {
  private Shapes() {}

  public static Hip source() {
    return Hip.fixture("codeobject/shapes.hip").flags("-nogpuinc", "-nogpulib");
  }

  public static CodeObject read(Path file) {
    return CodeObject.read(file.toString(), CodeObjectFile.map(file));
  }

  /** For each match of the expression, its groups joined by spaces. */
  public static List<String> matches(String text, String expression) {
    return Pattern.compile(expression, Pattern.MULTILINE)
        .matcher(text)
        .results()
        .map(
            match ->
                IntStream.rangeClosed(1, match.groupCount())
                    .mapToObj(match::group)
                    .collect(Collectors.joining(" ")))
        .toList();
  }
}
