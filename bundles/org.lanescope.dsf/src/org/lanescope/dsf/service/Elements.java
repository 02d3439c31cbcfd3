package org.lanescope.dsf.service;

import java.util.regex.Pattern;

/** Some elements of an array, or of what a pointer points to. Many are shown in nested groups. */
record Elements(int first, int count) {
  /** The most rows under one row. */
  private static final int GROUP = 100;

  private static final Pattern POSTFIX = Pattern.compile("(?:[\\w$.\\[\\]]|->)++");

  static boolean needGroups(int count) {
    return count > GROUP;
  }

  /** The expression, in brackets unless a subscript or a cast would apply to all of it anyway. */
  static String operand(String expression) {
    return POSTFIX.matcher(expression).matches() ? expression : "(" + expression + ")";
  }

  int rows() {
    return Math.ceilDiv(count, rowSize());
  }

  /** A single element, or a group of them. */
  Elements row(int index) {
    int offset = index * rowSize();
    return new Elements(first + offset, Math.min(rowSize(), count - offset));
  }

  private int rowSize() {
    int size = 1;
    while (Math.ceilDiv(count, size) > GROUP) {
      size *= GROUP;
    }
    return size;
  }
}
