package org.lanescope.dsf.breakpoints;

import java.math.BigInteger;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.cdt.debug.core.model.ICWatchpoint;
import org.eclipse.cdt.debug.core.model.ICWatchpoint2;
import org.eclipse.core.runtime.CoreException;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.MemoryAccess;
import org.lanescope.dsf.FocusedWave;
import org.lanescope.dsf.GpuSession;
import org.lanescope.protocol.Engine;

/**
 * One of CDT's watchpoints: {@code *(TYPE*)ADDRESS}, or an address with a range of bytes.
 *
 * @param address a number, or an expression that the engine evaluates when the watchpoint is set
 */
record Watch(
    String address, int size, @Nullable String type, MemoryAccess access, boolean temporary)
    implements Goal {
  private static final Pattern TYPED = Pattern.compile("\\*\\s*\\(([\\w\\s]+)\\*\\s*\\)(.+)");
  private static final Pattern HEXADECIMAL = Pattern.compile("0x\\p{XDigit}{1,16}");
  private static final String HOW =
      "In GPU code, watch an address: *(int*)0x7f0000001000, or an address with a range of bytes.";

  static Watch of(ICWatchpoint watchpoint, boolean temporary) throws CoreException {
    String expression = watchpoint.getExpression().strip();
    BigInteger range = BigInteger.ZERO;
    if (watchpoint instanceof ICWatchpoint2 ranged) {
      range = ranged.getRange();
      String space = ranged.getMemorySpace();
      if (!space.isEmpty()) {
        requireGlobal(AddressSpace.labelled(space).orElse(null));
      }
    }
    MemoryAccess access = accessOf(watchpoint);
    Matcher typed = TYPED.matcher(expression);
    if (typed.matches()) {
      String type = typed.group(1).strip().replaceAll("\\s+", " ");
      return new Watch(typed.group(2).strip(), sizeOf(type), type, access, temporary);
    }
    if (range.signum() <= 0 || range.bitLength() >= Integer.SIZE || expression.startsWith("*")) {
      throw new LanescopeException(HOW);
    }
    return new Watch(expression, range.intValue(), null, access, temporary);
  }

  private static MemoryAccess accessOf(ICWatchpoint watchpoint) throws CoreException {
    if (!watchpoint.isReadType()) {
      return MemoryAccess.WRITE;
    }
    return watchpoint.isWriteType() ? MemoryAccess.ANY : MemoryAccess.READ;
  }

  private static int sizeOf(String type) {
    return switch (type.replaceFirst("^(un)?signed ", "")) {
      case "char", "bool", "int8_t", "uint8_t" -> 1;
      case "short", "half", "int16_t", "uint16_t" -> 2;
      case "int", "unsigned", "float", "int32_t", "uint32_t" -> 4;
      case "long", "long long", "double", "size_t", "int64_t", "uint64_t" -> 8;
      default -> throw new LanescopeException("The type " + type + " is not known. " + HOW);
    };
  }

  private static void requireGlobal(@Nullable AddressSpace space) {
    if (space != AddressSpace.GLOBAL) {
      throw new LanescopeException("A GPU can watch only global memory.");
    }
  }

  /** A plain number needs no answer first, so its request is sent before any later Resume. */
  @Override
  public CompletableFuture<Engine.BreakpointRequest> request(GpuSession session) {
    CompletableFuture<Long> start =
        HEXADECIMAL.matcher(address).matches()
            ? CompletableFuture.completedFuture(Long.parseUnsignedLong(address.substring(2), 16))
            : evaluate(session);
    return start.thenApply(
        at ->
            new Engine.BreakpointRequest(
                new BreakpointSite.AtMemory(at, size, type, access), temporary));
  }

  private CompletableFuture<Long> evaluate(GpuSession session) {
    var evaluation =
        new Engine.Evaluation(session.focus().map(FocusedWave::focus).orElse(null), address);
    return session
        .engine()
        .evaluate(evaluation)
        .thenApply(
            value -> {
              requireGlobal(Objects.requireNonNullElse(value.space(), AddressSpace.GLOBAL));
              return value.bits();
            });
  }
}
