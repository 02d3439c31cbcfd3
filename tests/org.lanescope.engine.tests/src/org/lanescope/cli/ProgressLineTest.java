package org.lanescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.testkit.Hip;

/** An endless kernel on a terminal, which {@code script} supplies. */
@Tag("full")
class ProgressLineTest {
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  @ParameterizedTest
  @ValueSource(strings = {"run", "debug --target simulator --batch -ex run"})
  void theLineIsWrittenInPlace(String words) throws IOException {
    String command =
        CommandLineTest.command().stream()
                .map(ProgressLineTest::quoted)
                .collect(Collectors.joining(" "))
            + " %s %s spin"
                .formatted(words, quoted(Hip.fixture("workbench/probe.hip").executable()));
    ProcessBuilder builder = new ProcessBuilder(List.of("script", "-qfc", command, "/dev/null"));
    builder.environment().put("TERM", "xterm");
    Process terminal = builder.start();
    try {
      assertThat(readUntil(terminal.getInputStream(), "\0338"))
          .contains("\0337")
          .containsPattern("\\[spin: 0 of 1 workgroups done, [\\d,]+ million instructions]");
    } finally {
      terminal.descendants().toList().forEach(ProcessHandle::destroyForcibly);
      terminal.destroyForcibly();
    }
  }

  private static String quoted(Object word) {
    return "'" + word.toString().replace("'", "'\\''") + "'";
  }

  private static String readUntil(InputStream screen, String end) throws IOException {
    StringBuilder text = new StringBuilder();
    for (int next = screen.read(); next >= 0; next = screen.read()) {
      if (text.append((char) next).indexOf(end) >= 0) {
        break;
      }
    }
    return text.toString();
  }
}
