package org.lanescope.debugger.unwind;

import org.lanescope.codeobject.frames.Rule;
import org.lanescope.codeobject.frames.UnwindRow;
import org.lanescope.codeobject.location.Location;
import org.lanescope.codeobject.location.Machine;
import org.lanescope.codeobject.location.Space;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;

/**
 * The rules of call frame information. It does not say where EXEC is, and is silent on registers
 * that nothing protects; for those the instructions tell, if they could be followed.
 */
record DescribedRules(UnwindRow row, FrameRules inferred, int clangVersion) implements FrameRules {
  @Override
  public Location entryRegister(Register register, Machine now) {
    if (isSavedOnlyInPart(register)) {
      return inferred.entryRegister(register, now);
    }
    return switch (row.ruleOf(register).orElse(null)) {
      case null -> withoutRule(register, now);
      case Rule.Lost _ -> inferred.entryRegister(register, now);
      case Rule.Unchanged _ ->
          register.equals(Register.EXEC)
              ? inferred.entryRegister(register, now)
              : new Location.InRegister(register, 0);
      case Rule.Copied(Register holder) -> new Location.InRegister(holder, 0);
      case Rule.Saved(long offset) -> now.frameAddress().plus(offset);
      case Rule.Computed rule -> rule.expression().evaluateFrom(now.frameAddress(), now);
    };
  }

  @Override
  public boolean keepsInCall(Register register) {
    return inferred.keepsInCall(register);
  }

  /** Of a register that a function may overwrite, it saves only the inactive lanes. */
  private boolean isSavedOnlyInPart(Register register) {
    return register.isVector()
        && row.ruleOf(register).orElse(null) instanceof Rule.Saved
        && Cells.of(register).filter(cell -> !Cells.survivesCalls(cell, clangVersion)).isPresent();
  }

  /** Clang 23 gives the rule for the frame pointer late, and none for saves inside a clause. */
  private Location withoutRule(Register register, Machine now) {
    int cell = Cells.of(register).orElse(Cells.EXEC);
    if (!(inferred instanceof FrameRules.Unknown)
        || cell == Cells.EXEC
        || !Cells.survivesCalls(cell, clangVersion)) {
      return inferred.entryRegister(register, now);
    }
    return cell == Cells.STACK_POINTER ? stackPointer(now) : new Location.InRegister(register, 0);
  }

  private static Location stackPointer(Machine now) {
    if (!(now.frameAddress() instanceof Location.Memory frame)) {
      return now.frameAddress();
    }
    boolean isScaled = frame.space() == Space.PRIVATE_WAVE && !now.stackCountsWave();
    return Location.of(frame.address() / (isScaled ? now.waveSize() : 1), Integer.BYTES);
  }

  @Override
  public Location frameAddress(Machine now) {
    return switch (row.frameAddress()) {
      case UnwindRow.Computed rule -> rule.expression().evaluate(now, null);
      case UnwindRow.Relative(Register base, long offset, Space space) ->
          switch (now.register(base, 0, Integer.BYTES).unsigned()) {
            // Upstream clang names the wave's memory even where the pointer counts a lane's bytes.
            case Reading.Known<Long>(Long pointer) ->
                space == Space.PRIVATE_WAVE && !now.stackCountsWave()
                    ? space.at(pointer * now.waveSize() + offset)
                    : space.at(pointer + offset);
            case Reading.Unavailable<Long>(String reason) -> new Location.Undefined(reason);
          };
    };
  }
}
