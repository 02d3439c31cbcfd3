package org.lanescope.debugger.code;

import java.util.regex.Pattern;

/** Tells the headers of HIP, the compiler and the C++ library from the user's own files. */
final class ToolchainHeaders {
  private static final Pattern PATH =
      Pattern.compile(
          "/include/(hip|c\\+\\+|[\\w-]+/c\\+\\+)/|/clang/[\\d.]+/include/|/__clang_\\w+\\.h$");

  private ToolchainHeaders() {}

  static boolean contains(String file) {
    return PATH.matcher(file).find();
  }
}
