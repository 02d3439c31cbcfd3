package org.lanescope.report.read;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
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
   * joined by their rank, or if there is just one of each. Those with faulted waves come first.
   */
  static List<ProcessLog> join(List<ProcessLog> processes) {
    Set<ProcessLog> absorbed = dropRepeatedFaults(processes);
    Map<Optional<Integer>, List<ProcessLog>> dumps =
        byRank(processes, each -> each.dump.hasFaulted() && each.faults.isEmpty());
    Map<Optional<Integer>, List<ProcessLog>> messages =
        byRank(processes, each -> each.hasOnlyMessages() && !each.faults.isEmpty());
    boolean onePair = dumps.size() == 1 && messages.size() == 1;
    messages.forEach(
        (rank, lines) -> {
          List<ProcessLog> partners =
              onePair ? dumps.values().iterator().next() : dumps.getOrDefault(rank, List.of());
          if (lines.size() == 1
              && partners.size() == 1
              && partners.getFirst().absorb(lines.getFirst())) {
            absorbed.add(lines.getFirst());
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

  /** A fault may stand with its waves and in another file too. Returns who has none left. */
  private static Set<ProcessLog> dropRepeatedFaults(List<ProcessLog> processes) {
    Map<GpuFault, List<ProcessLog>> holders = new HashMap<>();
    for (ProcessLog process : processes) {
      if (!process.hasOnlyMessages()) {
        process.faults.forEach(
            fault -> holders.computeIfAbsent(fault, _ -> new ArrayList<>()).add(process));
      }
    }
    Set<ProcessLog> emptied = new HashSet<>();
    for (ProcessLog process : processes) {
      if (process.hasOnlyMessages()
          && process.faults.removeIf(
              fault -> claim(holders.getOrDefault(fault, List.of()), process))
          && process.faults.isEmpty()) {
        emptied.add(process);
      }
    }
    return emptied;
  }

  private static boolean claim(List<ProcessLog> holders, ProcessLog repeater) {
    return holders.stream()
        .filter(holder -> holder.file != repeater.file && holder.mayBe(repeater))
        .findFirst()
        .map(holders::remove)
        .orElse(false);
  }

  private static Map<Optional<Integer>, List<ProcessLog>> byRank(
      List<ProcessLog> processes, Predicate<ProcessLog> wanted) {
    return processes.stream()
        .filter(wanted)
        .collect(Collectors.groupingBy(each -> Optional.ofNullable(each.rank)));
  }
}
