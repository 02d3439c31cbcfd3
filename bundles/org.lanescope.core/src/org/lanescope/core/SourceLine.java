package org.lanescope.core;

/** A line of a source file, counting from 1. The path is the one that the compiler recorded. */
public record SourceLine(String file, int line) {
  /** The last part of the path. */
  public String fileName() {
    return file.substring(file.lastIndexOf('/') + 1);
  }

  @Override
  public String toString() {
    return fileName() + ":" + line;
  }
}
