package org.lanescope.debugger.lds;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lanescope.codeobject.dwarf.SourceFile;

/**
 * An {@code extern __shared__} array. The debug information has no trace of these, so they are read
 * from the source, if its checksum is the one that the compiler recorded.
 *
 * @param lastLine that of the brace which ends its scope
 */
record ExternArray(String name, String elementType, int firstLine, int lastLine) {
  private static final long MAX_SOURCE_BYTES = 8 << 20;
  private static final int MAX_DECLARATIONS = 1000;
  private static final Pattern NOT_CODE =
      Pattern.compile("//[^\\n]*+|/\\*(?s:.*?)(?:\\*/|\\z)|\"[^\"\\n]*+\"|'\\\\?[{}\"]'");
  private static final Pattern DECLARATION =
      Pattern.compile(
          "\\b(?:extern\\s++__shared__|__shared__\\s++extern)\\b([^;\\[{}]{1,300}?)\\b(\\w++)\\s*+\\[\\s*+]\\s*+;"
              + "|\\bHIP_DYNAMIC_SHARED\\s*+\\(([^;(){}]{1,300}),\\s*+(\\w++)\\s*+\\)");
  private static final Pattern DECORATION =
      Pattern.compile(
          "\\b(?:volatile|const|struct)\\b|\\b(?:__align__|alignas|__attribute__)\\s*\\(.*\\)");

  boolean isVisibleAt(int line) {
    return line >= firstLine && line <= lastLine;
  }

  static List<ExternArray> declaredIn(SourceFile file) {
    try {
      Path path = Path.of(file.path());
      if (file.md5().isEmpty()
          || !Files.isRegularFile(path)
          || Files.size(path) > MAX_SOURCE_BYTES) {
        return List.of();
      }
      byte[] bytes = Files.readAllBytes(path);
      String md5 = HexFormat.of().formatHex(MessageDigest.getInstance("MD5").digest(bytes));
      return md5.equals(file.md5()) ? parse(new String(bytes, StandardCharsets.UTF_8)) : List.of();
    } catch (IOException | InvalidPathException | NoSuchAlgorithmException _) {
      return List.of();
    }
  }

  static List<ExternArray> parse(String source) {
    String code =
        NOT_CODE.matcher(source).replaceAll(text -> text.group().replaceAll("[^\\n]", " "));
    List<ExternArray> arrays = new ArrayList<>();
    Matcher found = DECLARATION.matcher(code);
    while (arrays.size() < MAX_DECLARATIONS && found.find()) {
      int first = found.group(1) != null ? 1 : 3;
      String type = DECORATION.matcher(found.group(first)).replaceAll(" ").strip();
      arrays.add(
          new ExternArray(
              found.group(first + 1),
              type.replaceAll("\\s+", " "),
              lineAt(code, found.start()),
              lineAt(code, endOfScope(code, found.end()))));
    }
    return arrays;
  }

  private static int endOfScope(String code, int from) {
    int depth = 0;
    int at = from;
    for (; at < code.length() && depth >= 0; at++) {
      depth += code.charAt(at) == '{' ? 1 : code.charAt(at) == '}' ? -1 : 0;
    }
    return at;
  }

  private static int lineAt(String code, int offset) {
    return 1 + (int) code.chars().limit(offset).filter(letter -> letter == '\n').count();
  }
}
