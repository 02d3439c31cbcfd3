package org.lanescope.debugger.lds;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Tries all that the compiler may have done with a kernel's variables, and keeps the layouts that
 * have the size which it recorded. Only what all of those agree on is known.
 */
final class LayoutSearch {
  /** Stands for the offset of a variable in a layout that lacks it. */
  static final long ABSENT = -1;

  /** The same for one that holds it in pieces. */
  static final long SPLIT = -2;

  private static final int MAX_STEPS = 200_000;
  private static final int MAX_CHOICES = 256;
  private static final int MAX_DYNAMIC_ALIGNMENT = 16;

  private final List<Choice> choices;
  private final long size;
  private final boolean dynamicFollows;
  private final List<Field> own = new ArrayList<>();
  private final List<Field> common = new ArrayList<>();
  private final Map<Choice, Set<Long>> outcomes = new HashMap<>();

  /** For each choice, the most that it and those after it can take up, with padding. */
  private final long[] room;

  private int steps;

  private LayoutSearch(List<Choice> choices, long size, boolean dynamicFollows) {
    this.choices =
        choices.stream()
            .sorted(Comparator.comparingLong(choice -> -choice.whole().size()))
            .toList();
    this.size = size;
    this.dynamicFollows = dynamicFollows;
    room = new long[choices.size() + 1];
    for (int i = choices.size() - 1; i >= 0; i--) {
      room[i] = room[i + 1] + this.choices.get(i).whole().size();
    }
    long padding =
        choices.stream().mapToLong(choice -> 2 * choice.whole().alignment()).sum()
            + MAX_DYNAMIC_ALIGNMENT;
    for (int i = 0; i < room.length; i++) {
      room[i] += padding;
    }
  }

  /**
   * The offsets that each variable has in the layouts that fit, of which there may be none. Empty
   * if there are too many to try.
   *
   * @param dynamicFollows whether the size may include padding before dynamic LDS
   */
  static Optional<Map<Choice, Set<Long>>> run(
      List<Choice> choices, long size, boolean dynamicFollows) {
    if (choices.size() > MAX_CHOICES) {
      return Optional.empty();
    }
    LayoutSearch search = new LayoutSearch(choices, size, dynamicFollows);
    search.choose(0, 0);
    return search.steps > MAX_STEPS ? Optional.empty() : Optional.of(search.outcomes);
  }

  private void choose(int index, long used) {
    if (++steps > MAX_STEPS || used > size || used + room[index] < size) {
      return;
    }
    if (index == choices.size()) {
      check();
      return;
    }
    Choice choice = choices.get(index);
    choose(index + 1, used);
    if (choice.inOwnBlock()) {
      tryIn(own, index, used);
    }
    if (choice.inCommonBlock()) {
      tryIn(common, index, used);
    }
  }

  private void tryIn(List<Field> block, int index, long used) {
    Choice choice = choices.get(index);
    int before = block.size();
    if (choice.mayBeWhole()) {
      block.add(choice.whole());
      choose(index + 1, used + choice.whole().size());
      block.removeLast();
    }
    long withPieces = used;
    for (Field piece : choice.pieces()) {
      block.add(piece);
      withPieces += piece.size();
      choose(index + 1, withPieces);
    }
    block.subList(before, block.size()).clear();
  }

  private void check() {
    Map<Field, Long> offsets = new HashMap<>();
    long end = Field.pack(own, Field.pack(common, 0, offsets), offsets);
    if (fits(end) && choices.stream().allMatch(choice -> agrees(choice, offsets))) {
      for (Choice choice : choices) {
        boolean isSplit = choice.pieces().stream().anyMatch(offsets::containsKey);
        outcomes
            .computeIfAbsent(choice, _ -> new HashSet<>())
            .add(offsets.getOrDefault(choice.whole(), isSplit ? SPLIT : ABSENT));
      }
    }
  }

  private boolean fits(long end) {
    for (int alignment = dynamicFollows ? MAX_DYNAMIC_ALIGNMENT : 1;
        alignment > 0;
        alignment /= 2) {
      if (Field.alignUp(end, alignment) == size) {
        return true;
      }
    }
    return false;
  }

  private static boolean agrees(Choice choice, Map<Field, Long> offsets) {
    return choice.givenOffset().stream()
        .allMatch(given -> given == offsets.getOrDefault(choice.whole(), ABSENT));
  }
}
