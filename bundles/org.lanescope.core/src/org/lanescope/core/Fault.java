package org.lanescope.core;

/**
 * What a target knows about a fatal stop beyond its reason.
 *
 * @param description a phrase naming the address, trap or instruction, with no full stop
 * @param lanes the lanes that caused it
 */
public record Fault(String description, LaneMask lanes) {}
