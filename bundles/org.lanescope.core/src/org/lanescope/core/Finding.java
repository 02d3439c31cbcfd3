package org.lanescope.core;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A bug that a check found. All of one kind at the same source lines are one finding, which
 * describes the first of them.
 *
 * @param id counts a run's findings from 1
 * @param summary a phrase with no full stop, which names the memory or the register
 * @param act what was found out, and where a debugged program stops: before the instruction
 * @param earlier the other access of a race, or what else led to the bug
 * @param cell the memory concerned; in LDS it is that of the act's workgroup
 * @param bytes how long the cell is, or 0 without one
 * @param count how often a wave has done it so far
 */
public record Finding(
    int id,
    CheckKind kind,
    String summary,
    Act act,
    @Nullable Act earlier,
    @Nullable Address cell,
    int bytes,
    long count) {

  /**
   * What a work-item did.
   *
   * @param verb a word or two in the past participle, such as "written"
   * @param workItem within the workgroup
   * @param location the address is the instruction's; the function and the line are the user's,
   *     also where the instruction is in a header of HIP
   */
  public record Act(
      String verb, WaveId wave, int lane, Dim3 workgroup, Dim3 workItem, CodeLocation location) {

    @Override
    public String toString() {
      return "%s in %s by work-item %s of workgroup %s (wave %s, lane %d)"
          .formatted(verb, location, workItem, workgroup, wave, lane);
    }
  }

  /** One line, such as "race: 4 bytes at local#0x40 ...". */
  public String headline() {
    return kind.label() + ": " + summary;
  }

  /** The act, and then the earlier one if there is any. */
  public List<Act> acts() {
    return earlier == null ? List.of(act) : List.of(act, earlier);
  }

  /** The headline and an indented line for each act: the text that every front end shows. */
  public String explanation() {
    return headline() + "\n  " + act + (earlier == null ? "" : "\n  earlier " + earlier);
  }

  public Finding withCount(long newCount) {
    return new Finding(id, kind, summary, act, earlier, cell, bytes, newCount);
  }
}
