package org.lanescope.core;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One launch of a kernel, with no host program.
 *
 * @param kernel its name or symbol; empty if the file has only one
 * @param workgroups the size of the grid, in workgroups
 * @param arguments one for each parameter, such as {@code 2.5}, {@code f32[64]=iota} or {@code
 *     @in.npy}
 * @param outputs the buffers to save afterwards, each as {@code PARAMETER=FILE}
 */
public record KernelRun(
    KernelSource source,
    String kernel,
    Dim3 workgroups,
    Dim3 workgroupSize,
    int dynamicLdsBytes,
    List<String> arguments,
    List<String> outputs) {
  private static final Pattern SIZE =
      Pattern.compile(
          "\\s*([1-9]\\d{0,8})\\s*(?:[,x]\\s*([1-9]\\d{0,8})\\s*)?(?:[,x]\\s*([1-9]\\d{0,8})\\s*)?");

  /**
   * Reads a size such as {@code 256} or {@code 16,16}.
   *
   * @param subject what the size is of, for the message that refuses it
   */
  public static Dim3 size(String subject, String text) {
    Matcher size = SIZE.matcher(text);
    if (!size.matches()) {
      throw new LanescopeException(
          "The %s \"%s\" is not a size. Give one to three positive numbers, such as 256 or 16,16."
              .formatted(subject, text));
    }
    return new Dim3(axis(size, 1), axis(size, 2), axis(size, 3));
  }

  private static int axis(Matcher size, int group) {
    return Integer.parseInt(Objects.requireNonNullElse(size.group(group), "1"));
  }
}
