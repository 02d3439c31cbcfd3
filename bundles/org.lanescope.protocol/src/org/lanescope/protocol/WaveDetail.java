package org.lanescope.protocol;

import org.jspecify.annotations.Nullable;
import org.lanescope.core.Agent;
import org.lanescope.core.CallStack;
import org.lanescope.core.Dispatch;
import org.lanescope.core.Wave;

/** A wave with its stack, its GPU and, if known, its dispatch. */
public record WaveDetail(Wave wave, CallStack stack, Agent agent, @Nullable Dispatch dispatch) {}
