package org.lanescope.dsf;

import org.lanescope.core.Focus;
import org.lanescope.protocol.WaveDetail;

/** A session's focus, with the wave that it names as that wave is at the last stop. */
public record FocusedWave(Focus focus, WaveDetail detail) {}
