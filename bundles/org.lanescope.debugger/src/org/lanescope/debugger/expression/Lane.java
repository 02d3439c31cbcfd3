package org.lanescope.debugger.expression;

import org.jspecify.annotations.Nullable;
import org.lanescope.core.WaveLane;

/** One lane of a site: all that a bound expression needs to give its value. */
record Lane(Site site, int index) {
  /** Null if no wave is in focus. */
  @Nullable WaveLane scope() {
    return site.hasWave() ? waveLane() : null;
  }

  WaveLane waveLane() {
    return new WaveLane(site.wave().id(), index);
  }
}
