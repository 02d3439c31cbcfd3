package org.lanescope.core;

/** Names one launch of a kernel, counting from 1. */
public record DispatchId(long value) {
  @Override
  public String toString() {
    return Long.toString(value);
  }
}
