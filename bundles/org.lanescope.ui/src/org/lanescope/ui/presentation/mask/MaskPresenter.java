package org.lanescope.ui.presentation.mask;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.lanescope.core.Focus;
import org.lanescope.core.Register;
import org.lanescope.core.WaveLane;
import org.lanescope.protocol.Engine;
import org.lanescope.ui.presentation.LaneState;
import org.lanescope.ui.presentation.Notice;
import org.lanescope.ui.presentation.Presenter;
import org.lanescope.ui.presentation.Scheduler;
import org.lanescope.ui.presentation.Screen;
import org.lanescope.ui.presentation.Settings;
import org.lanescope.ui.presentation.Situation;

/** Follows one mask register of the focused wave. */
public final class MaskPresenter extends Presenter<MaskBoard> {
  private static final String REGISTER = "register";
  private static final Pattern PAIR = Pattern.compile("s\\[([0-9]{1,3}):([0-9]{1,3})]");

  private final Settings settings;

  public MaskPresenter(Scheduler scheduler, Screen<MaskBoard> screen, Settings settings) {
    super(scheduler, screen);
    this.settings = settings;
  }

  public Register register() {
    return settings.get(REGISTER).flatMap(MaskPresenter::maskNamed).orElse(Register.EXEC);
  }

  /** Follows {@code exec}, {@code vcc}, or an SGPR written as {@code s4} or {@code s[4:5]}. */
  public void choose(String name) {
    Optional<Register> register = maskNamed(name);
    if (register.isEmpty()) {
      screen()
          .complain(
              "\""
                  + name.strip()
                  + "\" is no mask. Type exec, vcc, or a scalar register such as s4 or s[4:5].");
      return;
    }
    settings.put(REGISTER, register.get().name());
    refresh();
  }

  /** Moves the focus to a strip's wave, and to a lane of it if one is given. */
  public void focus(MaskBoard.Strip strip, OptionalInt lane) {
    held().ifPresent(held -> held.session().focusOn(strip.mask().wave().id(), lane));
  }

  /** Whether a lane of a strip is one that the program has turned off by now. */
  public boolean canExplain(MaskBoard board, MaskBoard.Strip strip, int lane) {
    return situation().allowsEdits()
        && board.register().equals(Register.EXEC)
        && (strip.current() || board.workgroup().contains(strip))
        && strip.mask().state(lane) == LaneState.INACTIVE;
  }

  /** Goes back to the branch that turned a lane off. */
  public void explain(MaskBoard.Strip strip, int lane) {
    act(engine -> engine.runBackToMasking(new WaveLane(strip.mask().wave().id(), lane)), _ -> {});
  }

  /** Moves the focus by some lanes, if the wave has a lane there. */
  public void moveLane(MaskBoard board, int lanes) {
    held()
        .map(Situation.Held::focus)
        .map(focus -> focus.lane() + lanes)
        .filter(lane -> lane >= 0 && lane < board.wave().size())
        .ifPresent(lane -> focus(board.present(), OptionalInt.of(lane)));
  }

  /** Moves the focus by some waves, round the workgroup. */
  public void moveWave(MaskBoard board, int waves) {
    List<MaskBoard.Strip> group = board.workgroup();
    int current =
        IntStream.range(0, group.size())
            .filter(index -> group.get(index).current())
            .findFirst()
            .orElse(0);
    focus(
        group.get(Math.floorMod(current + waves, group.size())),
        OptionalInt.of(board.focusedLane()));
  }

  @Override
  protected void present(Situation.Held held) {
    Focus focus = held.focus();
    if (focus == null) {
      screen().showNotice(Notice.NO_WAVE);
      return;
    }
    Register register = register();
    fetch(
        held,
        engine -> engine.masks(new Engine.MaskQuery(focus.wave(), register)),
        masks ->
            MaskBoard.of(register, focus, masks)
                .ifPresentOrElse(
                    screen()::show,
                    () ->
                        screen()
                            .showNotice(
                                Notice.unavailable("wave " + focus.wave() + " is not resident"))));
  }

  private static Optional<Register> maskNamed(String typed) {
    String name = typed.strip().toLowerCase(Locale.ROOT).replaceFirst("^\\$", "");
    Matcher pair = PAIR.matcher(name);
    if (pair.matches()) {
      int first = Integer.parseInt(pair.group(1));
      return Integer.parseInt(pair.group(2)) == first + 1
          ? Optional.of(Register.sgpr(first))
          : Optional.empty();
    }
    return Register.named(name)
        .filter(
            register ->
                register.equals(Register.EXEC)
                    || register.equals(Register.VCC)
                    || register.kind() == Register.Kind.SGPR);
  }
}
