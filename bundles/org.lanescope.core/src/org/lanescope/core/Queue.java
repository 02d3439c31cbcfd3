package org.lanescope.core;

/** A queue through which a program hands dispatches to an agent. */
public record Queue(QueueId id, AgentId agent) {}
