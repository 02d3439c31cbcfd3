package org.lanescope.dbgapi.postmortem;

import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.OptionalLong;
import org.lanescope.corefile.ProcessMemory;
import org.lanescope.corefile.driver.CodeObjectList;
import org.lanescope.dbgapi.binding.Client;

/**
 * Serves cores to the library. It is shown an empty list of code objects in place of the real one,
 * on which it would give up if the host core is absent, and never return if the list loops.
 */
final class CoreClient implements Client.Core {
  private final CoreSet cores;
  private final ProcessMemory emptyList;
  private OptionalLong lastMiss = OptionalLong.empty();

  CoreClient(CoreSet cores, int runtimeVersion) {
    this.cores = cores;
    long address = cores.note().runtime().debugAddress();
    emptyList =
        ProcessMemory.of(
            address,
            MemorySegment.ofArray(
                new CodeObjectList(runtimeVersion, List.of(), null).toBytes(address, 0)));
  }

  /** Where the latest read fell short, if it did. */
  OptionalLong lastMiss() {
    return lastMiss;
  }

  @Override
  public byte[] note() {
    return cores.noteBytes();
  }

  @Override
  public long read(long address, MemorySegment into) {
    long count = Math.max(cores.memory().read(address, into), emptyList.read(address, into));
    lastMiss = count < into.byteSize() ? OptionalLong.of(address + count) : OptionalLong.empty();
    return count;
  }

  /** The library marks the waves that it has seen, and keeps in its cache what is refused. */
  @Override
  public long write(long address, MemorySegment from) {
    return 0;
  }
}
