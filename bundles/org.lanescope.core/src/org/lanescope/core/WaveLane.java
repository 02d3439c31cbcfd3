package org.lanescope.core;

/** One lane of one wave: what gives an LDS or private address its meaning. */
public record WaveLane(WaveId wave, int lane) {}
