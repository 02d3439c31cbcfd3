package org.lanescope.report.read;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The process that a prefix names.
 *
 * @param owner a container, a host or a process id; empty if the prefix names none
 */
record ProcessTag(@Nullable Integer rank, String owner) {
  static final ProcessTag NONE = new ProcessTag(null, "");

  private static final List<Pattern> RANKS =
      Stream.of(
              // Open MPI's --tag-output, torchrun, and loggers that spell it out.
              "\\[(?:\\d+|[^]\\s]*@\\d+),(\\d{1,7})]",
              "\\[default(\\d{1,7})]",
              "(?i)\\brank[ =:]?(\\d{1,7})\\b",
              // srun --label and Flux, MPICH's -prepend-rank, and PALS with its host name.
              "(?:^\\W*|[]|>]:? |std(?:out|err) [FP] )(\\d{1,7}):",
              "^\\W*\\[(\\d{1,7})]",
              "^[a-z]+\\d[\\w.-]* (\\d{1,7}):")
          .map(Pattern::compile)
          .toList();
  private static final Pattern OWNER =
      Pattern.compile("pid[=: ]\\d+|\\w\\[\\d+]:|^[\\w.-]+ \\||\\[pod/[^]]+]|^[a-z-]+\\d[\\w.-]*:");

  /** The runtime's own prefix, such as ":0:rocdevice.cpp :3675:", names no rank. */
  private static final Pattern RUNTIME_PREFIX = Pattern.compile("(?s):\\d:\\w+\\.[ch]pp.*");

  static ProcessTag of(String key) {
    String prefix = RUNTIME_PREFIX.matcher(key).replaceFirst("");
    if (prefix.isEmpty()) {
      return NONE;
    }
    Integer rank =
        RANKS.stream()
            .flatMap(pattern -> pattern.matcher(prefix).results().limit(1))
            .map(found -> Integer.valueOf(found.group(1)))
            .findFirst()
            .orElse(null);
    Matcher owner = OWNER.matcher(prefix);
    return new ProcessTag(rank, owner.find() ? owner.group() : "");
  }
}
