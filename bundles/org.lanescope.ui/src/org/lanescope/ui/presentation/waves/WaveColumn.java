package org.lanescope.ui.presentation.waves;

import java.util.Optional;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.Wave;
import org.lanescope.core.WavePosition;
import org.lanescope.protocol.WaveQuery;
import org.lanescope.protocol.WaveRow;
import org.lanescope.ui.presentation.WaveMask;

/** The columns of the wave table. */
public enum WaveColumn {
  ID("Wave", "The wave's id. An arrow marks the focused wave.", WaveQuery.Order.ID),
  WORKGROUP("Workgroup", "The workgroup's position in the grid", WaveQuery.Order.WORKGROUP),
  WAVE_IN_GROUP("#", "The wave's number within its workgroup", WaveQuery.Order.WORKGROUP),
  LOCATION("Location", "The line and function of the next instruction", WaveQuery.Order.LOCATION),
  STATE("State", "Running, at a barrier, or stopped and why", WaveQuery.Order.STATE),
  ACTIVE_LANES("Active", "How many lanes are active", WaveQuery.Order.ACTIVE_LANES),
  MASK("Mask", "EXEC, with lane 0 at the left", WaveQuery.Order.ACTIVE_LANES);

  private static final String UNAVAILABLE = "unavailable";

  private final String title;
  private final String explanation;
  private final WaveQuery.Order order;

  WaveColumn(String title, String explanation, WaveQuery.Order order) {
    this.title = title;
    this.explanation = explanation;
    this.order = order;
  }

  public String title() {
    return title;
  }

  public String explanation() {
    return explanation;
  }

  WaveQuery.Order order() {
    return order;
  }

  /** The text of a cell. The mask is a picture, and has none. */
  public String text(WaveRow row) {
    Wave wave = row.wave();
    Optional<WavePosition> position = wave.position().known();
    return switch (this) {
      case ID -> wave.id().toString();
      case WORKGROUP -> position.map(known -> known.workgroup().toString()).orElse(UNAVAILABLE);
      case WAVE_IN_GROUP -> position.map(known -> Integer.toString(known.waveInGroup())).orElse("");
      case LOCATION -> lineFirst(row);
      case STATE -> wave.stateLabel();
      case ACTIVE_LANES -> WaveMask.execOf(wave).fraction();
      case MASK -> "";
    };
  }

  /** A narrow column would otherwise cut the line off after a long name. */
  private static String lineFirst(WaveRow row) {
    CodeLocation location = row.location();
    return location == null || location.line() == null || location.function() == null
        ? row.locationLabel()
        : location.line() + " in " + location.function();
  }
}
