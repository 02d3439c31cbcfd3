package org.lanescope.simulator.check;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.MangledNames;
import org.lanescope.codeobject.elf.Segment;
import org.lanescope.codeobject.elf.Symbol;
import org.lanescope.core.Allocation;
import org.lanescope.simulator.launch.ResidentCode;

/** The bounds of the {@code __device__} variables, which share one mapping with the code. */
final class DeviceVariables {
  private static final int WRITABLE = 2;

  private final ResidentCode code;
  private final NavigableMap<Long, Allocation> variables = new TreeMap<>();

  /** Only the last segment counts: constants before it need not have symbols. */
  DeviceVariables(ResidentCode code) {
    this.code = code;
    Segment last = code.object().segments().getLast();
    for (Symbol symbol : code.object().symbols()) {
      if ((last.flags() & WRITABLE) != 0
          && symbol.kind() == Symbol.Kind.OBJECT
          && symbol.size() > 0
          && symbol.address() >= last.address()
          && !symbol.name().startsWith("__hip_cuid")) {
        long address = code.address(symbol.address());
        variables.merge(
            address,
            new Allocation(address, symbol.size(), MangledNames.plainName(symbol.name())),
            (one, alias) -> one.size() >= alias.size() ? one : alias);
      }
    }
  }

  boolean areIn(Region region) {
    return region.mapping == code.mapping();
  }

  /** The variable that starts last before the address, or at it. */
  @Nullable Allocation before(long address) {
    Map.Entry<Long, Allocation> below = variables.floorEntry(address);
    return below == null ? null : below.getValue();
  }
}
