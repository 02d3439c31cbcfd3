package org.lanescope.core;

/** Names a GPU, counting from 1. */
public record AgentId(int value) {
  @Override
  public String toString() {
    return Integer.toString(value);
  }
}
