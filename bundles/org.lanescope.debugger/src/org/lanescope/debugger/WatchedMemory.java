package org.lanescope.debugger;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.LanescopeException;
import org.lanescope.debugger.expression.Evaluator;
import org.lanescope.debugger.expression.Storage;

/**
 * The bytes that a watchpoint's expression named when it was set, and how to show them.
 *
 * @param levels the whole, and if that is an array its first element, and so on; none for bytes
 *     without a type
 */
record WatchedMemory(String name, Address address, int size, List<Storage> levels) {
  private static final int MAX_BYTES = 1 << 16;
  private static final int SHOWN_BYTES = 16;

  /** The part that an access concerned: an element of an array, or else the whole. */
  record Part(String name, String before, String after) {}

  static WatchedMemory of(BreakpointSite.AtMemory site, Evaluator evaluator) {
    WatchedMemory memory = site.bytes() > 0 ? range(site, evaluator) : typed(site, evaluator);
    if (memory.size < 1 || memory.size > MAX_BYTES) {
      throw new LanescopeException("A watchpoint covers from 1 to " + MAX_BYTES + " bytes.");
    }
    return memory;
  }

  private static WatchedMemory range(BreakpointSite.AtMemory site, Evaluator evaluator) {
    Address start = evaluator.storage("*(char*)(" + site.expression() + ")").address();
    return new WatchedMemory(site.bytes() + " bytes at " + start, start, site.bytes(), List.of());
  }

  private static WatchedMemory typed(BreakpointSite.AtMemory site, Evaluator evaluator) {
    String text = site.expression().strip();
    Storage whole = evaluator.storage(text);
    List<Storage> levels = new ArrayList<>(List.of(whole));
    String element = "(" + text + ")";
    while (levels.getLast().type().endsWith("]") || levels.getLast().size() > Long.BYTES) {
      element += "[0]";
      Optional<Storage> first = firstElement(evaluator, element, whole.address());
      if (first.isEmpty()) {
        break;
      }
      levels.add(first.get());
    }
    String name = text.startsWith("*(") ? "*(" + whole.type() + "*)" + whole.address() : text;
    return new WatchedMemory(name, whole.address(), whole.size(), levels);
  }

  private static Optional<Storage> firstElement(Evaluator evaluator, String text, Address start) {
    try {
      return Optional.of(evaluator.storage(text)).filter(first -> first.address().equals(start));
    } catch (LanescopeException notAnArray) {
      return Optional.empty();
    }
  }

  boolean isInLds() {
    return address.space() == AddressSpace.LOCAL;
  }

  /**
   * The part that was changed or accessed.
   *
   * @param accessed the offset of the access, or -1 if that is not known
   */
  Part partOf(byte[] before, byte[] after, int accessed) {
    if (after.length < size || before.length < size) {
      String gone = "unavailable (the memory has been freed)";
      return new Part(name, gone, gone);
    }
    int start = Math.max(0, accessed);
    int changed = Arrays.mismatch(before, start, size, after, start, size);
    if (changed < 0 && accessed < 0 && !levels.isEmpty()) {
      String whole = levels.getFirst().shown().apply(after);
      return new Part(name, whole, whole);
    }
    int offset = start + Math.max(0, changed);
    int unit = levels.isEmpty() ? SHOWN_BYTES : levels.getLast().size();
    int from = offset / unit * unit;
    return new Part(nameAt(from), show(before, from, unit), show(after, from, unit));
  }

  private String nameAt(int offset) {
    if (levels.isEmpty()) {
      return offset == 0 ? name : name + ", from byte " + offset;
    }
    boolean needsBrackets = levels.size() > 1 && name.startsWith("*");
    StringBuilder text = new StringBuilder(needsBrackets ? "(" + name + ")" : name);
    for (int level = 1; level < levels.size(); level++) {
      int index = offset % levels.get(level - 1).size() / levels.get(level).size();
      text.append('[').append(index).append(']');
    }
    return text.toString();
  }

  private String show(byte[] bytes, int from, int unit) {
    byte[] part = Arrays.copyOfRange(bytes, from, Math.min(size, from + unit));
    return levels.isEmpty()
        ? HexFormat.ofDelimiter(" ").formatHex(part)
        : levels.getLast().shown().apply(part);
  }
}
