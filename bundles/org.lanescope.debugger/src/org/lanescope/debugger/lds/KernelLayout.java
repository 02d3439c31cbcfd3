package org.lanescope.debugger.lds;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.lanescope.codeobject.Kernel;
import org.lanescope.codeobject.dwarf.SharedCandidate;
import org.lanescope.codeobject.dwarf.Variable;
import org.lanescope.core.Reading;

/** The offset of each static {@code __shared__} variable of one kernel, or why it is unknown. */
final class KernelLayout {
  /** The releases whose way of laying out LDS is known here. */
  private static final int OLDEST_CLANG = 19;

  private static final int NEWEST_CLANG = 23;
  private static final int LARGEST_PIECE = 16;
  private static final String UNSAID = "the compiler does not say where it is, and ";
  private static final String SPLIT =
      "the optimiser may have split variables in LDS; build with -O0 to see it";

  private final int size;
  private final boolean optimised;
  private final Map<Variable, Reading<Integer>> offsets = new LinkedHashMap<>();

  KernelLayout(Choices all, Kernel kernel, int clangVersion, boolean dynamicFollows) {
    size = kernel.groupSegmentSize();
    optimised = all.isOptimised(kernel);
    Map<SharedCandidate, Choice> choices = all.of(kernel, true);
    Reading<Map<Choice, Set<Long>>> outcomes = search(choices, clangVersion, dynamicFollows);
    if (lacksGlobals(choices, outcomes.known())) {
      choices = all.of(kernel, false);
      outcomes = search(choices, clangVersion, dynamicFollows);
    }
    note(all, kernel, choices, outcomes);
  }

  private Reading<Map<Choice, Set<Long>>> search(
      Map<SharedCandidate, Choice> choices, int clangVersion, boolean dynamicFollows) {
    if (choices.size() > 1 && (clangVersion < OLDEST_CLANG || clangVersion > NEWEST_CLANG)) {
      return Reading.unavailable(UNSAID + "its way of laying out LDS is not known");
    }
    return LayoutSearch.run(List.copyOf(choices.values()), size, dynamicFollows)
        .map(Reading::of)
        .orElse(Reading.unavailable(UNSAID + "there are too many layouts to try"));
  }

  private static boolean lacksGlobals(
      Map<SharedCandidate, Choice> choices, Optional<Map<Choice, Set<Long>>> outcomes) {
    return choices.entrySet().stream()
        .filter(each -> each.getKey().isGlobal())
        .allMatch(each -> isInNoLayout(each.getValue(), outcomes));
  }

  private void note(
      Choices all,
      Kernel kernel,
      Map<SharedCandidate, Choice> choices,
      Reading<Map<Choice, Set<Long>>> outcomes) {
    choices.forEach(
        (candidate, choice) -> {
          if (choice.givenOffset().isPresent()) {
            offsets.put(candidate.variable(), Reading.of((int) choice.givenOffset().getAsLong()));
          } else if (all.canUse(kernel, candidate)
              && choice.mayBeWhole()
              && !isInNoLayout(choice, outcomes.known())) {
            offsets.put(
                candidate.variable(), outcomes.flatMap(found -> verdict(candidate, choice, found)));
          }
        });
  }

  /** Without the variables that the kernel is known to lack. */
  Map<Variable, Reading<Integer>> offsets() {
    return Collections.unmodifiableMap(offsets);
  }

  private static boolean isInNoLayout(Choice choice, Optional<Map<Choice, Set<Long>>> outcomes) {
    return outcomes
        .map(found -> found.get(choice))
        .filter(Set.of(LayoutSearch.ABSENT)::equals)
        .isPresent();
  }

  private Reading<Integer> verdict(
      SharedCandidate candidate, Choice choice, Map<Choice, Set<Long>> outcomes) {
    Set<Long> places = new HashSet<>(outcomes.getOrDefault(choice, Set.of()));
    if (places.isEmpty()) {
      return Reading.unavailable(UNSAID + "no layout explains the kernel's " + size + " bytes");
    }
    if (places.contains(LayoutSearch.SPLIT)
        || (choice.whole().size() <= LARGEST_PIECE && mayHoldPieces(outcomes))) {
      return Reading.unavailable(SPLIT);
    }
    // It may fit into padding. If it is not there, no code uses it, and padding is as good a value.
    boolean keptIfUsed = !optimised || candidate.evidence() == SharedCandidate.Evidence.IN_LDS;
    if (keptIfUsed
        && places.size() == 2
        && places.remove(LayoutSearch.ABSENT)
        && isContested(choice, Collections.min(places), outcomes)) {
      places.add(LayoutSearch.ABSENT);
    }
    return places.size() == 1 && !hasUnorderedTwin(choice, outcomes)
        ? Reading.of(Collections.min(places).intValue())
        : Reading.unavailable(UNSAID + "several layouts explain the kernel's LDS");
  }

  private static boolean hasUnorderedTwin(Choice choice, Map<Choice, Set<Long>> outcomes) {
    return outcomes.entrySet().stream()
        .filter(each -> Collections.max(each.getValue()) >= 0)
        .map(Map.Entry::getKey)
        .filter(other -> !other.equals(choice) && other.whole().size() == choice.whole().size())
        .anyMatch(other -> !other.hasSymbol() || !choice.hasSymbol());
  }

  /** Pieces are small, and so could be where any small variable seems to be. */
  private static boolean mayHoldPieces(Map<Choice, Set<Long>> outcomes) {
    return outcomes.entrySet().stream()
        .anyMatch(each -> each.getKey().mayBeSplit() && Collections.min(each.getValue()) < 0);
  }

  /** Whether any layout has another variable in the bytes from an offset on. */
  private static boolean isContested(Choice choice, long offset, Map<Choice, Set<Long>> outcomes) {
    long end = offset + choice.whole().size();
    return outcomes.entrySet().stream()
        .filter(other -> !other.getKey().equals(choice))
        .anyMatch(
            other ->
                other.getValue().stream()
                    .anyMatch(
                        start ->
                            start >= 0
                                && start < end
                                && start + other.getKey().whole().size() > offset));
  }
}
