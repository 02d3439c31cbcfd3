package org.lanescope.ui.presentation.memory;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Finding;
import org.lanescope.core.LdsAccess;
import org.lanescope.core.Reading;
import org.lanescope.core.SourceLine;
import org.lanescope.ui.presentation.Remark;
import org.lanescope.ui.presentation.Remark.Part;
import org.lanescope.ui.presentation.Remark.Tone;
import org.lanescope.ui.presentation.Session;
import org.lanescope.ui.presentation.Words;

/** Words what the LDS view says under its grid, with links to cells, lines and lanes. */
record MemoryRemarks(Session session, Consumer<Address> goTo) {

  /** Nothing for a finding that concerns no memory. */
  List<Remark> of(Finding finding) {
    Address cell = finding.cell();
    if (cell == null) {
      return List.of();
    }
    List<Remark> remarks = new ArrayList<>();
    Part headline = new Part(Words.sentence(finding.headline()) + " ");
    remarks.add(
        cell.space() == AddressSpace.PRIVATE_LANE
            ? new Remark(Tone.ALARM, headline)
            : new Remark(Tone.ALARM, headline, new Part("Show", () -> goTo.accept(cell))));
    remarks.add(of("Now ", finding.act()));
    if (finding.earlier() != null) {
      remarks.add(of("Earlier ", finding.earlier()));
    }
    return remarks;
  }

  Remark of(Reading<LdsAccess> next) {
    return switch (next) {
      case Reading.Known<LdsAccess>(LdsAccess access) -> of(access);
      case Reading.Unavailable<LdsAccess>(String reason) ->
          new Remark(Tone.PLAIN, new Part(reason));
    };
  }

  private Remark of(LdsAccess access) {
    List<Part> parts = new ArrayList<>(List.of(new Part("Next: " + access.summary())));
    if (!access.touches().isEmpty()) {
      var first = new Address(AddressSpace.LOCAL, access.touches().getFirst().offset());
      parts.add(new Part(", from "));
      parts.add(new Part(first.toString(), () -> goTo.accept(first)));
    }
    parts.add(new Part(" · " + access.verdict()));
    boolean conflicts = !access.conflicts().known().orElse(List.of()).isEmpty();
    return new Remark(conflicts ? Tone.WARNING : Tone.PLAIN, parts);
  }

  private Remark of(String when, Finding.Act act) {
    SourceLine line = act.location().line();
    return new Remark(
        Tone.PLAIN,
        new Part(when + act.verb() + " at "),
        line == null
            ? new Part(act.location().toString())
            : new Part(line.toString(), () -> session.showSource(line)),
        new Part(" by "),
        new Part(
            "work-item " + act.workItem(),
            () -> session.focusOn(act.wave(), OptionalInt.of(act.lane()))),
        new Part(" of workgroup " + act.workgroup()));
  }
}
