package org.lanescope.dsf.memory;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import org.eclipse.cdt.debug.core.CDIDebugModel;
import org.eclipse.cdt.debug.core.model.provisional.IMemorySpaceAwareMemoryBlock;
import org.eclipse.cdt.dsf.debug.model.DsfMemoryBlock;
import org.eclipse.cdt.dsf.debug.service.IMemorySpaces.IMemorySpaceDMContext;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.model.MemoryByte;
import org.lanescope.core.AddressSpace;
import org.lanescope.dsf.GpuSession;

/** A window on one address space, which is read again when memory is edited or the focus moves. */
public final class GpuMemoryBlock extends DsfMemoryBlock implements IMemorySpaceAwareMemoryBlock {
  private final GpuMemoryRetrieval retrieval;
  private final GpuSession session;
  private final String space;
  private final BitSet readable = new BitSet();
  private final GpuSession.Listener refresher = this::changed;

  GpuMemoryBlock(
      GpuMemoryRetrieval retrieval,
      GpuSession session,
      IMemorySpaceDMContext space,
      String expression,
      BigInteger address) {
    super(retrieval, space, CDIDebugModel.getPluginIdentifier(), expression, address, 1, 0);
    this.retrieval = retrieval;
    this.session = session;
    this.space = space.getMemorySpaceId();
    session.addListener(refresher);
  }

  private void changed(GpuSession.Change change) {
    boolean followsFocus = !space.equals(AddressSpace.GLOBAL.label());
    if (change == GpuSession.Change.EDITED || change == GpuSession.Change.FOCUSED && followsFocus) {
      handleMemoryChange(BigInteger.ZERO);
    }
  }

  @Override
  public String getMemorySpaceID() {
    return space;
  }

  @Override
  public boolean supportsValueModification() {
    return !session.isReadOnly();
  }

  /** CDT copies the flags of the last read over the new ones, though buffers come and go. */
  @Override
  public synchronized MemoryByte[] getBytesFromAddress(BigInteger address, long units)
      throws DebugException {
    MemoryByte[] bytes = super.getBytesFromAddress(address, units);
    for (int index = 0; index < bytes.length; index++) {
      bytes[index].setReadable(readable.get(index));
      bytes[index].setWritable(readable.get(index) && supportsValueModification());
    }
    return bytes;
  }

  @Override
  protected MemoryByte[] fetchMemoryBlock(BigInteger address, long count) throws DebugException {
    MemoryByte[] bytes;
    if (session.state() == GpuSession.State.ENDED) {
      bytes = new MemoryByte[(int) count];
      Arrays.setAll(bytes, index -> new MemoryByte((byte) 0, (byte) 0));
    } else {
      bytes = super.fetchMemoryBlock(address, count);
    }
    for (int index = 0; index < bytes.length; index++) {
      readable.set(index, bytes[index].isReadable());
    }
    return bytes;
  }

  @Override
  protected void writeMemoryBlock(long offset, byte[] bytes) throws DebugException {
    retrieval.write(getContext(), getBigBaseAddress(), offset, bytes);
  }

  @Override
  public void dispose() throws DebugException {
    session.removeListener(refresher);
    super.dispose();
  }
}
