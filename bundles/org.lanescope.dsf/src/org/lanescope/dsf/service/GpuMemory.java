package org.lanescope.dsf.service;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import org.eclipse.cdt.core.IAddress;
import org.eclipse.cdt.dsf.concurrent.DataRequestMonitor;
import org.eclipse.cdt.dsf.concurrent.RequestMonitor;
import org.eclipse.cdt.dsf.datamodel.IDMContext;
import org.eclipse.cdt.dsf.debug.service.IMemory;
import org.eclipse.cdt.dsf.debug.service.IMemorySpaces;
import org.eclipse.debug.core.model.MemoryByte;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.WaveLane;
import org.lanescope.dsf.EngineSession;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.context.KeyedContext;
import org.lanescope.dsf.context.ProgramContext;
import org.lanescope.protocol.Engine;

/** Memory in all address spaces. LDS and private memory are those of the focused wave and lane. */
public final class GpuMemory extends GpuService implements IMemory, IMemorySpaces {
  private static final int MOST_BYTES = 16 << 20;

  /** Buffers start on such boundaries, so reading is tried again there after a gap. */
  private static final int BUFFER_ALIGNMENT = 256;

  private static final int MOST_PROBES = 256;
  private static final byte UNREADABLE = MemoryByte.ENDIANESS_KNOWN;
  private static final byte READABLE = UNREADABLE | MemoryByte.READABLE | MemoryByte.WRITABLE;

  public GpuMemory(EngineSession gpu, ProgramContext program) {
    super(gpu, program, IMemory.class, IMemorySpaces.class);
  }

  public IMemorySpaceDMContext contextOf(AddressSpace space) {
    return new SpaceContext(program, space);
  }

  /** DSF takes address zero to mean everything, and refreshes registers and expressions too. */
  @Override
  void changed(GpuSession.Change change) {
    if (change == GpuSession.Change.EDITED) {
      dispatch(new Edited(program));
    }
  }

  @Override
  public void getMemory(
      IMemoryDMContext context,
      IAddress address,
      long offset,
      int wordSize,
      int count,
      DataRequestMonitor<MemoryByte[]> monitor) {
    Monitors.answer(
        monitor,
        () -> {
          var bytes = new MemoryByte[checkedLength(count, wordSize)];
          Arrays.setAll(bytes, index -> new MemoryByte((byte) 0, UNREADABLE));
          return read(addressOf(context, address, offset), bytes, 0).thenApply(done -> bytes);
        });
  }

  private CompletableFuture<Void> read(Address start, MemoryByte[] bytes, int from) {
    WaveLane scope = scope();
    if (from >= bytes.length || scope == null && start.space() != AddressSpace.GLOBAL) {
      return CompletableFuture.allOf();
    }
    return gpu.engine()
        .readMemory(new Engine.MemoryRead(scope, start.plus(from), bytes.length - from))
        .thenCompose(
            block -> {
              int next = from;
              for (byte value : block.bytes()) {
                bytes[next++] = new MemoryByte(value, READABLE);
              }
              int stride =
                  Math.max(BUFFER_ALIGNMENT, Integer.highestOneBit(bytes.length / MOST_PROBES));
              return read(
                  start, bytes, next + stride - Math.floorMod(start.offset() + next, stride));
            });
  }

  @Override
  public void setMemory(
      IMemoryDMContext context,
      IAddress address,
      long offset,
      int wordSize,
      int count,
      byte[] buffer,
      RequestMonitor monitor) {
    Monitors.complete(
        monitor,
        () ->
            write(
                addressOf(context, address, offset),
                Arrays.copyOf(buffer, checkedLength(count, wordSize))));
  }

  @Override
  public void fillMemory(
      IMemoryDMContext context,
      IAddress address,
      long offset,
      int wordSize,
      int count,
      byte[] pattern,
      RequestMonitor monitor) {
    Monitors.complete(
        monitor,
        () -> {
          ByteBuffer bytes = ByteBuffer.allocate(checkedLength(count, pattern.length));
          while (bytes.hasRemaining()) {
            bytes.put(pattern);
          }
          return write(addressOf(context, address, offset), bytes.array());
        });
  }

  private CompletableFuture<Void> write(Address start, byte[] bytes) {
    return gpu.engine().writeMemory(new Engine.MemoryWrite(scope(), start, bytes));
  }

  private @Nullable WaveLane scope() {
    return gpu.snapshot().focus().map(Focus::waveLane).orElse(null);
  }

  private static int checkedLength(int count, int size) {
    long length = (long) count * size;
    if (length < 0 || length > MOST_BYTES) {
      throw new LanescopeException("At most 16 MiB of memory can be moved at once.");
    }
    return (int) length;
  }

  private static Address addressOf(IMemoryDMContext context, IAddress address, long offset) {
    AddressSpace space = context instanceof SpaceContext named ? named.key() : AddressSpace.GLOBAL;
    return new Address(space, address.getValue().longValue() + offset);
  }

  @Override
  public void getMemorySpaces(IDMContext context, DataRequestMonitor<String[]> monitor) {
    monitor.done(
        Arrays.stream(AddressSpace.values()).map(AddressSpace::label).toArray(String[]::new));
  }

  @Override
  public boolean creatingBlockRequiresMemorySpaceID() {
    return true;
  }

  @Override
  public String encodeAddress(String expression, String space) {
    return space + "#" + expression;
  }

  /** Text that starts with no space's name is a global address. */
  @Override
  public DecodeResult decodeAddress(String text) {
    int mark = text.indexOf('#');
    return AddressSpace.labelled(text.substring(0, Math.max(mark, 0)).strip())
        .map(space -> new Decoded(space.label(), text.substring(mark + 1)))
        .orElse(new Decoded(AddressSpace.GLOBAL.label(), text));
  }

  private record Decoded(String getMemorySpaceId, String getExpression) implements DecodeResult {}

  private record Edited(IMemoryDMContext getDMContext) implements IMemoryChangedEvent {
    @Override
    public IAddress[] getAddresses() {
      return new IAddress[] {Addresses.of(0)};
    }
  }

  private static final class SpaceContext extends KeyedContext<AddressSpace>
      implements IMemorySpaceDMContext {
    SpaceContext(ProgramContext program, AddressSpace space) {
      super(program.session(), space, program);
    }

    @Override
    public String getMemorySpaceId() {
      return key().label();
    }
  }
}
