package org.lanescope.ui.presentation.memory;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.SharedVariable;
import org.lanescope.protocol.Engine;
import org.lanescope.ui.presentation.Words;

/** Asks the engine which region an address, or a wave's LDS, stands for. */
final class Regions {
  /** LDS addresses have 32 bits, and no global buffer lies this low. */
  private static final long LDS_ADDRESSES = 1L << Integer.SIZE;

  private final Engine engine;
  private final @Nullable Focus focus;

  /** A byte of a region. */
  record Place(Region region, long offset) {}

  Regions(Engine engine, @Nullable Focus focus) {
    this.engine = engine;
    this.focus = focus;
  }

  /** A target that does not know its buffers still has memory to show. */
  CompletableFuture<Region> global(long address) {
    return engine
        .allocations()
        .exceptionally(refusal -> List.of())
        .thenApply(buffers -> Region.around(address, buffers));
  }

  /** LDS without its variables is still worth showing. */
  CompletableFuture<List<SharedVariable>> variables() {
    return focus == null
        ? CompletableFuture.completedFuture(List.of())
        : engine
            .sharedVariables(new Engine.WaveRef(focus.wave()))
            .exceptionally(refusal -> List.of());
  }

  /**
   * The place of a {@code __shared__} variable, in scope or not, or else the one that an expression
   * names. Fails with the reason if it cannot be shown.
   */
  CompletableFuture<Place> find(String text) {
    return variables()
        .thenCompose(
            variables ->
                variables.stream()
                    .filter(variable -> variable.name().equals(text.strip()))
                    .findFirst()
                    .map(variable -> variable.offset().require("The address of " + variable.name()))
                    .map(offset -> inLds(new Address(AddressSpace.LOCAL, offset)))
                    .orElseGet(() -> evaluate(text)));
  }

  private CompletableFuture<Place> evaluate(String expression) {
    return engine
        .evaluate(new Engine.Evaluation(focus, expression))
        .thenCompose(
            value -> {
              Address address = addressOf(value);
              return switch (address.space()) {
                case LOCAL -> inLds(address);
                case GLOBAL -> inGlobalMemory(address);
                case GENERIC, PRIVATE_LANE ->
                    throw new LanescopeException(
                        "This view shows LDS and global memory. Open "
                            + address
                            + " in the Memory view.");
              };
            });
  }

  private static Address addressOf(Engine.Evaluated value) {
    AddressSpace bySize =
        Long.compareUnsigned(value.bits(), LDS_ADDRESSES) < 0
            ? AddressSpace.LOCAL
            : AddressSpace.GLOBAL;
    return new Address(Objects.requireNonNullElse(value.space(), bySize), value.bits()).resolved();
  }

  private CompletableFuture<Place> inLds(Address address) {
    if (focus == null) {
      throw new LanescopeException(address + " is in a workgroup's LDS, and no wave is resident.");
    }
    return engine
        .wave(new Engine.WaveRef(focus.wave()))
        .thenApply(
            detail -> {
              Region lds = Region.ldsOf(detail).require("LDS");
              if (!lds.contains(address.offset())) {
                throw new LanescopeException(
                    "%s is outside this workgroup's LDS of %s. For global memory, write global#0x%x."
                        .formatted(address, Words.count(lds.size(), "byte"), address.offset()));
              }
              return new Place(lds, address.offset());
            });
  }

  private CompletableFuture<Place> inGlobalMemory(Address address) {
    return global(address.offset())
        .thenCombine(
            engine.readMemory(new Engine.MemoryRead(null, address, 1)),
            (region, probe) -> {
              if (probe.bytes().length == 0) {
                throw new LanescopeException(
                    Words.sentence(address + " cannot be read: " + probe.shortfall()));
              }
              return new Place(region, address.offset() - region.start().offset());
            });
  }
}
