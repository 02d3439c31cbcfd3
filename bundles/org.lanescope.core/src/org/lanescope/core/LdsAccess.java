package org.lanescope.core;

import java.util.List;

/**
 * What the instruction at a wave's pc is about to do in LDS.
 *
 * @param instruction as llvm-objdump spells it
 * @param bytes the width of each touch
 * @param touches by lane; an instruction with two addresses has two for each
 * @param conflicts unavailable where AMD has published no rule
 */
public record LdsAccess(
    String instruction,
    Kind kind,
    int bytes,
    List<Touch> touches,
    Reading<List<Conflict>> conflicts) {

  /** What is done to the bytes. */
  public enum Kind {
    READ("read"),
    WRITE("write"),
    ATOMIC("atomic update");

    private final String label;

    Kind(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }
  }

  /** A lane, and the offset in LDS at which its bytes begin. */
  public record Touch(int lane, long offset) {}

  /**
   * Lanes that are served together and need one bank more than once.
   *
   * @param ways how many turns the bank takes to serve them
   */
  public record Conflict(int bank, int ways, List<Touch> touches) {
    public String lanes() {
      return lanesOf(touches);
    }
  }

  /** Such as "4-byte read in lanes 0-31". */
  public String summary() {
    return touches.isEmpty()
        ? "%s-byte %s in no lane".formatted(bytes, kind.label())
        : "%s-byte %s in %s".formatted(bytes, kind.label(), lanesOf(touches));
  }

  /** Such as "2-way conflict in 16 banks". */
  public String verdict() {
    return switch (conflicts) {
      case Reading.Unavailable<List<Conflict>>(String reason) ->
          "bank conflicts unavailable (" + reason + ")";
      case Reading.Known<List<Conflict>>(List<Conflict> found) when found.isEmpty() ->
          "no bank conflict";
      case Reading.Known<List<Conflict>>(List<Conflict> found) ->
          "%s-way conflict in %s"
              .formatted(
                  found.stream().mapToInt(Conflict::ways).max().orElseThrow(),
                  Wording.count(found.stream().map(Conflict::bank).distinct().count(), "bank"));
    };
  }

  /** Such as "lane 3" or "lanes 0-7,16". */
  public static String lanesOf(List<Touch> touches) {
    List<Integer> lanes = touches.stream().map(Touch::lane).distinct().sorted().toList();
    return (lanes.size() == 1 ? "lane " : "lanes ") + Wording.ranges(lanes);
  }
}
