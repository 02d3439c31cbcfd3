package org.lanescope.core;

/** Names a queue, counting from 1. */
public record QueueId(int value) {
  @Override
  public String toString() {
    return Integer.toString(value);
  }
}
