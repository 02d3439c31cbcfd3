package org.lanescope.core;

/** A GPU. The name says so when it is simulated. */
public record Agent(AgentId id, String name, Architecture architecture, int ldsBanks) {}
