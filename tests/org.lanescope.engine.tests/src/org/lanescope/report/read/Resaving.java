package org.lanescope.report.read;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;

/** What happens to a log on its way to us. */
enum Resaving {
  AS_IT_IS(text -> utf8(text)),
  NOTEPAD(text -> utf8("\uFEFF" + text.replace("\n", "\r\n"))),
  POWERSHELL(text -> ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_16LE)),
  UTF_16_UNMARKED(text -> text.getBytes(StandardCharsets.UTF_16BE)),
  ANSI(text -> text.replace("  ", "\u00a0 ").getBytes(Charset.forName("windows-1252"))),
  GZIP(text -> Logs.gzip(utf8(text))),
  GZIP_OF_UTF_16(text -> Logs.gzip(text.getBytes(StandardCharsets.UTF_16))),
  COLOURED(
      text ->
          utf8(
              Logs.prefixed(
                  text, line -> "\u001b[1;31m" + line.replace(": ", ":\u001b[0m ") + "\u001b[K"))),
  FENCED(text -> utf8("It crashed:\n```" + text.stripTrailing() + "```\nAny idea?")),
  QUOTED(text -> utf8(Logs.prefixed(text, line -> "> " + line))),
  BROWSER_NO_BREAK(text -> utf8(text.replace(' ', '\u00a0'))),
  BROWSER_COLLAPSED(
      text -> utf8(Logs.prefixed(text, line -> line.strip().replaceAll("\\s+", " "))));

  private final Function<String, byte[]> bytes;

  Resaving(Function<String, byte[]> bytes) {
    this.bytes = bytes;
  }

  private static byte[] utf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  Path write(Path file, String text) throws IOException {
    return Files.write(file, bytes.apply(text));
  }
}
