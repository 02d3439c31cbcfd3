package org.lanescope.console;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.DecodedInstruction;
import org.lanescope.core.LdsAccess;
import org.lanescope.core.Reading;
import org.lanescope.core.Wave;
import org.lanescope.debugger.banks.LdsAccesses;

/** The command that shows what the focused wave is about to do in LDS. */
record LdsCommands(Session session) {
  List<Command> commands() {
    return List.of(
        Command.of(
            "info lds",
            "Show where each lane's next instruction reaches LDS, and its bank conflicts.",
            this::banks));
  }

  private Reply banks() {
    Wave wave = session.wave();
    return new LdsAccesses(session.inspector())
        .next(wave)
        .map(access -> fields(access).reply(text(access)))
        .orElseGet(() -> noAccess(wave));
  }

  private Reply noAccess(Wave wave) {
    String instruction =
        wave.pc()
            .flatMap(
                pc ->
                    session
                        .inspector()
                        .code()
                        .instructionAt(pc)
                        .map(DecodedInstruction::text)
                        .map(Reading::of)
                        .orElse(Reading.unavailable("its code was not found")))
            .require("The instruction");
    return new Fields()
        .with("instruction", instruction)
        .with("lanes", List.of())
        .with("conflicts", List.of())
        .reply(instruction + " does not reach LDS. \"stepi\" goes on to the next instruction.");
  }

  private static String text(LdsAccess access) {
    List<LdsAccess.Conflict> conflicts = access.conflicts().known().orElse(List.of());
    Table table = new Table().row("Lane", "Address", "");
    for (LdsAccess.Touch touch : access.touches()) {
      table.row(
          touch.lane(),
          addressOf(touch),
          conflicts.stream()
              .filter(conflict -> conflict.touches().contains(touch))
              .map(conflict -> "conflict in bank " + conflict.bank() + ": " + conflict.lanes())
              .findFirst()
              .orElse(""));
    }
    return "%s\n%s; %s.\n%s"
        .formatted(access.instruction(), access.summary(), access.verdict(), table);
  }

  private static Fields fields(LdsAccess access) {
    Fields fields =
        new Fields()
            .with("instruction", access.instruction())
            .with("bytes", access.bytes())
            .with("lanes", access.touches().stream().map(LdsCommands::fields).toList());
    return switch (access.conflicts()) {
      case Reading.Known<List<LdsAccess.Conflict>>(List<LdsAccess.Conflict> found) ->
          fields.with("conflicts", found.stream().map(LdsCommands::fields).toList());
      case Reading.Unavailable<List<LdsAccess.Conflict>>(String reason) ->
          fields.with("conflicts", null).with("unavailable", reason);
    };
  }

  private static Map<String, @Nullable Object> fields(LdsAccess.Touch touch) {
    return new Fields()
        .with("lane", touch.lane())
        .with("address", Fields.hex(touch.offset()))
        .toMap();
  }

  private static Map<String, @Nullable Object> fields(LdsAccess.Conflict conflict) {
    return new Fields()
        .with("bank", conflict.bank())
        .with("ways", conflict.ways())
        .with("lanes", conflict.touches().stream().map(LdsAccess.Touch::lane).toList())
        .toMap();
  }

  private static Address addressOf(LdsAccess.Touch touch) {
    return new Address(AddressSpace.LOCAL, touch.offset());
  }
}
