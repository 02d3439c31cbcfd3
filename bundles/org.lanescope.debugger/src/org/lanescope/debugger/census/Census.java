package org.lanescope.debugger.census;

import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Reading;
import org.lanescope.core.Stop;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveFilter;
import org.lanescope.core.WaveId;
import org.lanescope.core.WavePosition;
import org.lanescope.debugger.Inspector;

/**
 * Knows the resident waves of a process. Listing them asks a GPU several questions about each, so
 * the list is kept while everything is held, and a step renews only the stepped wave's workgroup.
 */
public final class Census {
  private final Inspector inspector;
  private BooleanSupplier moving = () -> false;
  private @Nullable Roll kept;

  /** The wave whose workgroup alone has moved since the roll was kept. */
  private @Nullable WaveId stepped;

  public Census(Inspector inspector) {
    this.inspector = inspector;
  }

  /** Throws {@link LanescopeException} if the filter's condition is malformed. */
  public Selection select(WaveFilter filter) {
    return (moving.getAsBoolean() ? new Roll(inspector) : keep()).select(filter);
  }

  public Selection all() {
    return select(WaveFilter.NONE);
  }

  /** The resident waves of the wave's workgroup; only itself if its workgroup is unknown. */
  public List<Wave> workgroupOf(Wave wave) {
    WavePosition position = wave.position().known().orElse(null);
    if (position == null) {
      return List.of(wave);
    }
    Target target = inspector.target();
    if (moving.getAsBoolean() && (stepped == null || kept == null)) {
      return target.waves().stream().filter(other -> isInWorkgroupOf(position, other)).toList();
    }
    return keep().peersOf(wave).stream().flatMap(id -> target.wave(id).stream()).toList();
  }

  static boolean isInWorkgroupOf(WavePosition position, Wave wave) {
    return wave.position() instanceof Reading.Known<WavePosition>(WavePosition own)
        && own.sharesWorkgroupWith(position);
  }

  private Roll keep() {
    if (kept == null) {
      kept = new Roll(inspector);
    }
    return kept;
  }

  /** For a target that can run: says how to tell whether any wave may be moving. */
  public void follow(BooleanSupplier isMoving) {
    moving = isMoving;
  }

  /** Promises that no wave outside this one's workgroup moves before the next stop. */
  public void confineTo(WaveId wave) {
    stepped = wave;
  }

  /** Takes in a stop. Only a plain step is trusted to have kept its promise. */
  public void stopped(Stop.Cause cause) {
    if (cause == Stop.Cause.STEP && stepped != null && kept != null) {
      kept.renewWorkgroupOf(stepped);
    } else {
      forget();
    }
    stepped = null;
  }

  /** For when any wave may have changed, as by a write. */
  public void forget() {
    kept = null;
  }
}
