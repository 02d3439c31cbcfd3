package org.lanescope.report.read;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.lanescope.core.GpuFault;

/** Decides which waves and which messages are of one process. */
final class Processes {
  /** As {@code lanescope capture} names its files. */
  private static final Pattern RANKED_FILE =
      Pattern.compile("\\.rank(\\d{1,7})\\.\\d+\\.log(?:\\.gz)?$");

  private Processes() {}

  static List<ProcessLog> ofFile(
      LogFile file, Collection<AgentStream> streams, RuntimeLines runtime) {
    Map<ProcessTag, List<ProcessLog>> byTag = new LinkedHashMap<>();
    for (AgentStream stream : streams) {
      ProcessTag tag = ProcessTag.of(stream.key);
      List<Dump> dumps = stream.finish();
      List<String> warnings = stream.warnings();
      for (Dump dump : dumps) {
        ProcessLog process = new ProcessLog(file, stream.key, dump, tag.rank());
        process.warnings.addAll(warnings);
        byTag.computeIfAbsent(tag, _ -> new ArrayList<>()).add(process);
      }
      if (dumps.isEmpty()) {
        warnings.stream()
            .filter(each -> !file.warnings().contains(each))
            .forEach(file.warnings()::add);
      }
    }
    runtime
        .processes()
        .forEach(
            (tag, messages) ->
                distribute(
                    messages, byTag.computeIfAbsent(tag, _ -> new ArrayList<>()), file, tag));
    List<ProcessLog> all = byTag.values().stream().flatMap(List::stream).toList();
    Matcher named = RANKED_FILE.matcher(file.name());
    if (named.find()) {
      all.forEach(process -> process.rank = Integer.valueOf(named.group(1)));
    } else if (all.size() == 1
        && all.getFirst().rank == null
        && all.getFirst().faults.size() <= 1) {
      all.getFirst().rank = runtime.abortedTask().orElse(null);
    }
    return all;
  }

  /**
   * Faults go with dumps if there is one that faulted, or one for each; otherwise they stand alone.
   */
  private static void distribute(
      Messages messages, List<ProcessLog> dumps, LogFile file, ProcessTag tag) {
    List<GpuFault> faults = messages.finish();
    List<ProcessLog> faulted = dumps.stream().filter(each -> each.dump.hasFaulted()).toList();
    List<ProcessLog> owners = faulted.isEmpty() ? List.copyOf(dumps) : faulted;
    if (owners.size() == 1 || faults.isEmpty() && !owners.isEmpty()) {
      owners.getFirst().faults.addAll(faults);
      owners.getFirst().take(messages);
    } else if (!owners.isEmpty()
        && owners.size() == faults.size()
        && owners.stream().allMatch(each -> each.key.equals(owners.getFirst().key))) {
      for (int index = 0; index < faults.size(); index++) {
        owners.get(index).faults.add(faults.get(index));
      }
      owners.getFirst().take(messages);
      owners.getFirst().warnings.add("Faults are paired with dumps by their order in the log.");
    } else if (messages.showTrouble()) {
      ProcessLog alone = new ProcessLog(file, "", new Dump(), tag.rank());
      alone.faults.addAll(faults);
      alone.take(messages);
      dumps.add(alone);
    }
  }

  /**
   * When the agent writes to a file, the runtime's line is still in the job's output. The two are
   * joined by their rank, or if there is just one of each.
   */
  static List<ProcessLog> join(List<ProcessLog> processes) {
    Map<Optional<Integer>, List<ProcessLog>> dumps =
        byRank(processes, each -> each.dump.hasFaulted() && each.faults.isEmpty());
    Map<Optional<Integer>, List<ProcessLog>> messages =
        byRank(processes, each -> each.hasOnlyMessages() && !each.faults.isEmpty());
    Set<ProcessLog> absorbed = new HashSet<>();
    messages.forEach(
        (rank, lines) -> {
          List<ProcessLog> partners = rank.isPresent() ? dumps.get(rank) : null;
          boolean byElimination = partners == null && messages.size() == 1 && dumps.size() == 1;
          if (byElimination && (rank.isEmpty() || dumps.containsKey(Optional.<Integer>empty()))) {
            partners = dumps.values().iterator().next();
          }
          if (partners != null && partners.size() == 1 && lines.size() == 1) {
            partners.getFirst().absorb(lines.getFirst());
            absorbed.add(lines.getFirst());
            if (byElimination && partners.getFirst().file != lines.getFirst().file) {
              partners
                  .getFirst()
                  .warnings
                  .add(
                      "The fault in %s is taken to be that of the waves in %s."
                          .formatted(
                              lines.getFirst().file.name(), partners.getFirst().file.name()));
            }
          }
        });
    return processes.stream()
        .filter(each -> !absorbed.contains(each))
        .sorted(
            Comparator.comparing((ProcessLog each) -> !each.dump.hasFaulted())
                .thenComparing(each -> each.dump.isEmpty())
                .thenComparing(each -> Objects.requireNonNullElse(each.rank, -1)))
        .toList();
  }

  private static Map<Optional<Integer>, List<ProcessLog>> byRank(
      List<ProcessLog> processes, Predicate<ProcessLog> wanted) {
    return processes.stream()
        .filter(wanted)
        .collect(Collectors.groupingBy(each -> Optional.ofNullable(each.rank)));
  }
}
