package org.lanescope.launch;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lanescope.core.CandidateProcess;
import org.lanescope.core.LanescopeException;

/**
 * The processes of a job as the user lists them: {@code 4711 4712 node2:815 node3:*}.
 *
 * @param byNode the process ids or "*" of each node; the node is empty where none is named
 */
public record RankList(Map<String, List<String>> byNode) {
  /** Each rank has an engine and a connection of its own. */
  static final int MOST_RANKS = 64;

  private static final String ALL = "*";
  private static final Pattern ENTRY = Pattern.compile("(?:(\\w[\\w.-]*):)?([1-9]\\d{0,8}|\\*)");

  /** Refuses what is not such a list. */
  public static RankList parse(String text) {
    List<String> words =
        Pattern.compile("[\\s,]+").splitAsStream(text).filter(word -> !word.isEmpty()).toList();
    checkCount(words.size());
    Map<String, List<String>> byNode = new LinkedHashMap<>();
    for (String word : words) {
      Matcher entry = ENTRY.matcher(word);
      if (!entry.matches()) {
        throw new LanescopeException(
            "Write each rank as PID, NODE:PID, * or NODE:*, not as \"" + word + "\".");
      }
      String node = entry.group(1) == null ? "" : entry.group(1);
      byNode.computeIfAbsent(node, _ -> new ArrayList<>()).add(entry.group(2));
    }
    return new RankList(byNode);
  }

  static void checkCount(int ranks) {
    if (ranks > MOST_RANKS) {
      throw new LanescopeException(
          "At most %d ranks can be attached to at once, not %d. List fewer."
              .formatted(MOST_RANKS, ranks));
    }
  }

  /** Those of a node's processes that are meant. "*" means all that use a GPU. */
  List<CandidateProcess> among(String node, List<CandidateProcess> running) {
    List<String> wanted = byNode.getOrDefault(node, List.of());
    String place = node.isEmpty() ? "" : " on " + node;
    for (String word : wanted) {
      if (running.stream().noneMatch(process -> means(word, process))) {
        throw new LanescopeException(
            (word.equals(ALL) ? "No process of yours uses a GPU" : "You have no process " + word)
                + place
                + ". Check that the job still runs.");
      }
    }
    return running.stream()
        .filter(process -> wanted.stream().anyMatch(word -> means(word, process)))
        .toList();
  }

  private static boolean means(String word, CandidateProcess process) {
    return word.equals(ALL) ? process.usesGpu() : word.equals(Long.toString(process.pid()));
  }
}
