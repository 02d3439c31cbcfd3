package org.lanescope.report.read;

import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CrashLog;
import org.lanescope.core.StopReason;
import org.lanescope.report.read.FaultList.Draft;
import org.lanescope.report.read.FaultList.Wording;

/** Reads the lines in which the runtimes, and version 1 of the agent, tell of faults. */
final class RuntimeLines {
  /** How far after its start a fault's text may go on, in lines that hold a keyword. */
  private static final int CONTINUATION = 32;

  /** An address counts only if something follows it, as its line may be cut. */
  private static final String ADDRESS = "(\\(nil\\)|0x\\p{XDigit}{1,16}(?=[^\\p{XDigit}]))";

  private static final String REASON = "Reasons?: *([^.]*)";
  private static final String FAULT =
      " (?:node-)?(\\d{1,9})(?: ?\\([^)]*\\))?(?: (?:on|at virtual) address "
          + ADDRESS
          + "?( ?\\(may not be exact address\\))?\\.? *(?:"
          + REASON
          + ")?)?";
  private static final Pattern FIELD =
      Pattern.compile("(host|GPU index): ([\\w.-]+),|faulting addr: " + ADDRESS + "|kernel: (.+)");
  private static final Pattern OPENMP = Pattern.compile("omp target in (\\S+) @ (\\d+)");

  private static final List<Rule> RULES =
      List.of(
          new Rule("access fault by GPU", FAULT, RuntimeLines::accessFault),
          new Rule("critical error by agent", FAULT, RuntimeLines::accessFault),
          new Rule("Fault Error [", "(.*)", RuntimeLines::hipFault),
          new Rule(
              "HW Exception by GPU", " node-(\\d{1,9}).*?reason *: *(.*)", RuntimeLines::hardware),
          new Rule(
              "aborting with error", " ?: (HSA_\\w+.*?)(?: [cC]ode: .*)?$", RuntimeLines::hipQueue),
          new Rule("Queue error", "(?: -|:)? \\(?(HSA_.*?)\\)?$", RuntimeLines::queue),
          new Rule("Received error in queue", " \\w+: (HSA_.*)", RuntimeLines::queue),
          new Rule("HSA_AMD_GPU_MEMORY_FAULT_EVENT", "(?:: ([^)]*))?\\)", RuntimeLines::agentEvent),
          new Rule("Faulting page: ", "0x(\\p{XDigit}{1,13}000|0)$", RuntimeLines::agentPage),
          new Rule(
              "Kernel Name: ", "(.+)", (lines, found) -> lines.messages.nameKernel(found.group(1))),
          new Rule("Kernel '", "(.+)'$", RuntimeLines::offloadKernel),
          new Rule("Kernel 0: '", "(.+)'$", RuntimeLines::launch),
          new Rule("ShaderName :", " (.+)", RuntimeLines::launch),
          new Rule("grid=[", "([\\d, ]+)], workgroup=\\[([\\d, ]+)]", RuntimeLines::grid),
          new Rule("Device-side assertion", " .(.{1,500})' failed", RuntimeLines::assertion),
          new Rule(
              "debug-agent.so",
              "[.\\d]*\"? failed to load",
              (lines, _) -> lines.messages.agentFailedToLoad = true),
          new Rule("GPU core", " ?dump(?::.*)? failed", RuntimeLines::noCore),
          new Rule("srun: error: ", "\\S+ task (\\d{1,7}): Aborted", RuntimeLines::abortedTask),
          // Version 1 of the agent.
          new Rule(
              "access fault by GPU agent:",
              " AMD (\\w+)",
              (lines, _) -> lines.begin(Wording.AGENT, true, null)),
          new Rule("access fault at GPU Node:", " (\\d{1,9})", RuntimeLines::legacyFaultAt),
          new Rule(
              "Queue error state in GPU agent",
              ":",
              (lines, _) -> lines.begin(Wording.AGENT, false, null)),
          new Rule(
              "wavefront(s) found in", " [\\w ]*@PC: 0x(\\p{XDigit}{16})", RuntimeLines::tally),
          // What goes on from an earlier line.
          new Rule(
              "Address: 0x",
              "(\\p{XDigit}{1,13})xxx(?: \\((.*?);?\\))?",
              RuntimeLines::legacyAddress),
          new Rule("Queue ID: ", "\\d+ \\((.*?);?\\)", RuntimeLines::legacyQueue),
          new Rule("Node: ", "(\\d{1,9})$", RuntimeLines::legacyNode),
          new Rule("Reason", "s?: *([^.]*)", RuntimeLines::wrappedReason),
          new Rule("faulting addr: ", ".*", RuntimeLines::wrappedFields),
          new Rule("kernel: ", ".*", RuntimeLines::wrappedFields));

  private static final Pattern COUNT = Pattern.compile("(?<!\\d)(\\d{1,9}) $");
  private static final int MAX_PREFIX = 256;

  private final Map<ProcessTag, Messages> processes = new LinkedHashMap<>();
  private final Set<Integer> abortedTasks = new HashSet<>();
  private final Quota quota;
  private Messages messages = new Messages();
  private String prefix = "";
  private String lastKey = "";
  private ProcessTag lastTag = ProcessTag.NONE;
  private long lineNumber;

  /** The pattern must match straight after the keyword. */
  private record Rule(String keyword, Pattern pattern, BiConsumer<RuntimeLines, Matcher> action) {
    Rule(String keyword, String pattern, BiConsumer<RuntimeLines, Matcher> action) {
      this(keyword, Pattern.compile(Pattern.quote(keyword) + pattern), action);
    }
  }

  RuntimeLines(Quota quota) {
    this.quota = quota;
  }

  static List<String> keywords() {
    return RULES.stream().map(Rule::keyword).toList();
  }

  Map<ProcessTag, Messages> processes() {
    return processes;
  }

  /** The rank that Slurm says was aborted, if it names just one. */
  Optional<Integer> abortedTask() {
    return abortedTasks.size() == 1 ? abortedTasks.stream().findFirst() : Optional.empty();
  }

  void accept(String text) {
    for (Rule rule : RULES) {
      int at = text.indexOf(rule.keyword());
      if (at < 0) {
        continue;
      }
      Matcher found = rule.pattern().matcher(text).region(at, text.length());
      if (found.lookingAt()) {
        lineNumber++;
        prefix = text.substring(0, at);
        messages = processes.computeIfAbsent(tag(), _ -> newProcess());
        rule.action().accept(this, found);
        return;
      }
    }
  }

  private ProcessTag tag() {
    String start = prefix.substring(0, Math.min(prefix.length(), MAX_PREFIX));
    String key = Prefixes.keyOf(start.getBytes(StandardCharsets.UTF_8));
    if (!key.equals(lastKey)) {
      lastKey = key;
      lastTag = ProcessTag.of(key);
    }
    return lastTag;
  }

  private Messages newProcess() {
    quota.addProcess();
    return new Messages();
  }

  private Draft begin(Wording from, boolean memory, @Nullable Long address) {
    Draft draft = messages.faults.report(from, memory, address);
    messages.current = draft;
    messages.currentWording = from;
    messages.currentLine = lineNumber;
    return draft;
  }

  private Optional<Draft> continuing(Wording from) {
    return Optional.ofNullable(messages.current)
        .filter(_ -> messages.currentWording == from)
        .filter(_ -> lineNumber - messages.currentLine <= CONTINUATION);
  }

  private static @Nullable Long address(@Nullable String text) {
    if (text == null) {
      return null;
    }
    return text.equals("(nil)") ? 0 : Long.parseUnsignedLong(text.substring(2), 16);
  }

  private void accessFault(Matcher found) {
    Draft draft = begin(Wording.RUNTIME, true, address(found.group(2)));
    draft.node = Integer.valueOf(found.group(1));
    draft.explain(Wording.RUNTIME, found.group(4));
    if (found.group(3) != null) {
      draft.detail("the address may not be exact");
    }
    if (found.group(2) == null) {
      messages.warnings.add("A fault's line is cut before the end of its address.");
    }
  }

  private void wrappedReason(Matcher found) {
    continuing(Wording.RUNTIME).ifPresent(draft -> draft.explain(Wording.RUNTIME, found.group(1)));
  }

  private void hipFault(Matcher found) {
    Long address =
        FIELD
            .matcher(found.group(1))
            .results()
            .map(field -> address(field.group(3)))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
    readFields(begin(Wording.HIP_MEMORY, true, address), found.group(1));
  }

  private void wrappedFields(Matcher found) {
    continuing(Wording.HIP_MEMORY).ifPresent(draft -> readFields(draft, found.group()));
  }

  /** HIP's index of a GPU is not the runtime's node. */
  private void readFields(Draft draft, String fields) {
    for (Matcher field = FIELD.matcher(fields); field.find(); ) {
      if (field.group(1) != null) {
        draft.detail(field.group(1) + " " + field.group(2));
      } else if (field.group(3) != null) {
        draft.address = address(field.group(3));
      } else {
        draft.kernel = field.group(4).replaceFirst("]$", "");
      }
    }
    if (!fields.endsWith(",")) {
      messages.current = null;
    }
  }

  private void hardware(Matcher found) {
    Draft draft = begin(Wording.RUNTIME, false, null);
    draft.node = Integer.valueOf(found.group(1));
    draft.explain(Wording.RUNTIME, found.group(2));
  }

  private void hipQueue(Matcher found) {
    status(Wording.HIP_QUEUE, found.group(1));
  }

  private void queue(Matcher found) {
    status(Wording.QUEUE, found.group(1));
  }

  private void status(Wording from, String status) {
    begin(from, status.startsWith("HSA_STATUS_ERROR_MEMORY"), null).explain(from, status);
  }

  private void agentEvent(Matcher found) {
    begin(Wording.AGENT, true, null).explain(Wording.AGENT, found.group(1));
  }

  private void agentPage(Matcher found) {
    continuing(Wording.AGENT)
        .ifPresent(draft -> draft.address = Long.parseUnsignedLong(found.group(1), 16));
  }

  private void offloadKernel(Matcher found) {
    Matcher region = OPENMP.matcher(found.group(1));
    if (region.lookingAt()) {
      messages.nameKernel(found.group(1));
      messages.note("the target region in " + region.group(1) + ", line " + region.group(2));
    }
  }

  private void launch(Matcher found) {
    messages.lastLaunch = found.group(1).strip();
  }

  private void grid(Matcher found) {
    if (messages.namesKernel()) {
      messages.note("grid [%s], workgroup [%s]".formatted(found.group(1), found.group(2)));
    }
  }

  private void assertion(Matcher found) {
    messages.note("the assertion \"" + found.group(1) + "\" failed");
  }

  private void noCore(Matcher found) {
    messages.warnings.add("The runtime's GPU core dump failed.");
  }

  private void abortedTask(Matcher found) {
    abortedTasks.add(Integer.valueOf(found.group(1)));
  }

  private void legacyFaultAt(Matcher found) {
    begin(Wording.AGENT, true, null).node = Integer.valueOf(found.group(1));
  }

  private void legacyNode(Matcher found) {
    continuing(Wording.AGENT)
        .filter(draft -> draft.node == null)
        .ifPresent(draft -> draft.node = Integer.valueOf(found.group(1)));
  }

  private void legacyAddress(Matcher found) {
    continuing(Wording.AGENT)
        .ifPresent(
            draft -> {
              draft.address = Long.parseUnsignedLong(found.group(1) + "000", 16);
              draft.explain(Wording.AGENT, found.group(2));
            });
  }

  private void legacyQueue(Matcher found) {
    continuing(Wording.AGENT).ifPresent(draft -> draft.explain(Wording.AGENT, found.group(1)));
  }

  private void tally(Matcher found) {
    Matcher count = COUNT.matcher(prefix);
    if (count.find() && messages.tallies.size() < FaultList.MAX_FAULTS) {
      messages.tallies.add(
          new CrashLog.Tally(
              Long.parseUnsignedLong(found.group(1), 16),
              Optional.ofNullable(messages.current).map(RuntimeLines::reasonsOf).orElse(Set.of()),
              Integer.parseInt(count.group(1))));
      messages.warnings.add(
          "Of a report by version 1 of the agent, only the fault, the count of waves and the pc are"
              + " read.");
    }
  }

  private static Set<StopReason> reasonsOf(Draft fault) {
    if (fault.isMemoryFault()) {
      return Set.of(StopReason.MEMORY_VIOLATION);
    }
    return Set.of(
        fault.toFault().reason().contains("Debug trap")
            ? StopReason.DEBUG_TRAP
            : StopReason.QUEUE_ERROR);
  }
}
