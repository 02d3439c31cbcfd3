package org.lanescope.ui.presentation.memory;

import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.MemoryBlock;
import org.lanescope.core.WaveLane;
import org.lanescope.protocol.Engine;

/** The part of a region that was asked for, and what could be read of it. */
record Window(@Nullable WaveLane scope, Region region, Span span, MemoryBlock block) {
  static CompletableFuture<Window> read(
      Engine engine, @Nullable WaveLane scope, Region region, Span span) {
    if (span.length() == 0) {
      return CompletableFuture.completedFuture(
          new Window(scope, region, span, new MemoryBlock(region.start(), new byte[0], null)));
    }
    return engine
        .readMemory(
            new Engine.MemoryRead(
                scope, region.start().plus(span.start()), Math.toIntExact(span.length())))
        .thenApply(block -> new Window(scope, region, span, block));
  }

  /** The little-endian value at an offset into the region, if all its bytes were read. */
  OptionalLong bitsAt(long offset, int size) {
    byte[] bytes = block.bytes();
    long index = offset - span.start();
    if (index < 0 || index + size > bytes.length) {
      return OptionalLong.empty();
    }
    long bits = 0;
    for (int at = (int) index + size - 1; at >= index; at--) {
      bits = bits << Byte.SIZE | Byte.toUnsignedLong(bytes[at]);
    }
    return OptionalLong.of(bits);
  }

  String shortfall() {
    return Objects.requireNonNullElse(block.shortfall(), "too few bytes are left for a value");
  }
}
