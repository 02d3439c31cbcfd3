package org.lanescope.debugger.lds;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.codeobject.Kernel;
import org.lanescope.codeobject.elf.Section;
import org.lanescope.codeobject.elf.Symbol;

/**
 * Which kernels can reach which functions, by their addresses in the file. To call a function, code
 * adds a literal to its own address. That is found without decoding, which large files forbid.
 */
final class CallGraph {
  /** A SOP1 instruction without a source, as {@code s_getpc_b64} is on every architecture. */
  private static final int GET_PC = 0xbe800000;

  private static final int GET_PC_MASK = 0xff8000ff;

  /** {@code s_add_u32 sN, sN, LITERAL}, without its two register fields. */
  private static final int ADD_LITERAL = 0x8000ff00;

  /** {@code s_swappc_b64 s[30:31]} without its source: of gfx9, of gfx10, and from gfx11 on. */
  private static final Set<Integer> CALLS = Set.of(0xbe9e1e00, 0xbe9e2100, 0xbe9e4900);

  private static final int MAX_WORDS_BETWEEN = 4;
  private static final int WORD = Integer.BYTES;

  private final CodeObject object;
  private final Map<Long, Set<Long>> callees = new HashMap<>();
  private final Map<Long, Set<Long>> kernelsByFunction = new HashMap<>();

  /** For each function, by how many its calls outnumber the callees' addresses that it forms. */
  private final Map<Long, Integer> unexplainedCalls = new HashMap<>();

  CallGraph(CodeObject object) {
    this.object = object;
    object.executableSections().forEach(this::scan);
    for (Kernel kernel : object.kernels()) {
      Deque<Long> pending = new ArrayDeque<>(List.of(kernel.entry()));
      while (!pending.isEmpty()) {
        long function = pending.pop();
        if (kernelsByFunction.computeIfAbsent(function, _ -> new HashSet<>()).add(kernel.entry())) {
          pending.addAll(callees.getOrDefault(function, Set.of()));
        }
      }
    }
  }

  /** The entries of the kernels that are, or that can call, the function with an entry. */
  Set<Long> kernelsReaching(long function) {
    return kernelsByFunction.getOrDefault(function, Set.of());
  }

  /** The entries of a kernel and of all that it can call. */
  List<Long> reachedBy(Kernel kernel) {
    return kernelsByFunction.keySet().stream()
        .filter(function -> kernelsReaching(function).contains(kernel.entry()))
        .sorted()
        .toList();
  }

  /** The kernels that may call through a pointer, and so reach more than is known here. */
  Set<Long> kernelsCallingBlindly() {
    return unexplainedCalls.entrySet().stream()
        .filter(function -> function.getValue() > 0)
        .flatMap(function -> kernelsReaching(function.getKey()).stream())
        .collect(Collectors.toSet());
  }

  private void scan(Section section) {
    MemorySegment code = section.bytes();
    for (long at = 0; at + (MAX_WORDS_BETWEEN + 2) * WORD <= code.byteSize(); at += WORD) {
      int word = code.get(ValueLayout.JAVA_INT_UNALIGNED, at);
      if (word >>> 16 == 0xbe9e && CALLS.contains(word & ~0xff)) {
        count(section.address() + at, 1);
      }
      if ((word & GET_PC_MASK) != GET_PC) {
        continue;
      }
      int register = word >> 16 & 0x7f;
      for (long next = at + WORD; next <= at + MAX_WORDS_BETWEEN * WORD; next += WORD) {
        if (code.get(ValueLayout.JAVA_INT_UNALIGNED, next)
            == (ADD_LITERAL | register << 16 | register)) {
          long from = section.address() + at + WORD;
          link(from, from + code.get(ValueLayout.JAVA_INT_UNALIGNED, next + WORD));
          break;
        }
      }
    }
  }

  private void count(long address, int calls) {
    object
        .functionAt(address)
        .ifPresent(function -> unexplainedCalls.merge(function.address(), calls, Integer::sum));
  }

  private void link(long from, long to) {
    if (object.functionAt(to).filter(callee -> callee.address() == to).isPresent()) {
      count(from, -1);
      object
          .functionAt(from)
          .map(Symbol::address)
          .ifPresent(caller -> callees.computeIfAbsent(caller, _ -> new HashSet<>()).add(to));
    }
  }
}
