package org.lanescope.ui.presentation.memory;

import java.util.List;
import java.util.OptionalInt;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Allocation;
import org.lanescope.core.Dim3;
import org.lanescope.core.Dispatch;
import org.lanescope.core.Finding;
import org.lanescope.core.Reading;
import org.lanescope.core.Wave;
import org.lanescope.protocol.WaveDetail;

/**
 * The memory that a grid spans: the LDS of a workgroup, or a stretch of global memory. Equal
 * regions are the same bytes.
 *
 * @param banks 0 for memory that has none
 */
public record Region(String name, Address start, long size, int banks) {
  /** How much is shown from an address that lies in no known buffer. */
  private static final long OPEN_SPAN = 1 << 20;

  private static final int BANK_BYTES = 4;

  /** The LDS of a wave's workgroup, whose size only its dispatch tells. */
  static Reading<Region> ldsOf(WaveDetail detail) {
    Dispatch dispatch = detail.dispatch();
    if (dispatch == null) {
      return Reading.unavailable(
          "the wave's dispatch, which gives the size of its LDS, is not known");
    }
    if (dispatch.ldsBytes() == Dispatch.UNKNOWN_LDS) {
      return Reading.unavailable("the log does not hold it for certain");
    }
    Wave wave = detail.wave();
    String name =
        wave.position()
            .known()
            .map(position -> nameOf(position.workgroup()))
            .orElse("Wave " + wave.id());
    return Reading.of(
        new Region(
            name,
            new Address(AddressSpace.LOCAL, 0),
            dispatch.ldsBytes(),
            detail.agent().ldsBanks()));
  }

  /** The buffer that holds a global address, or else the memory from there on. */
  static Region around(long address, List<Allocation> buffers) {
    return buffers.stream()
        .map(
            buffer ->
                new Region(buffer.label(), Address.global(buffer.address()), buffer.size(), 0))
        .filter(region -> region.contains(address))
        .findFirst()
        .orElseGet(() -> new Region("In no known buffer", Address.global(address), OPEN_SPAN, 0));
  }

  public boolean isLds() {
    return start.space() == AddressSpace.LOCAL;
  }

  /** Whether a finding's cell is here. In LDS, that takes the same workgroup. */
  boolean holds(Finding finding) {
    Address cell = finding.cell();
    return cell != null
        && cell.space() == start.space()
        && (!isLds() || name.equals(nameOf(finding.act().workgroup())));
  }

  private static String nameOf(Dim3 workgroup) {
    return "Workgroup " + workgroup;
  }

  boolean contains(long address) {
    return Long.compareUnsigned(address - start.offset(), size) < 0;
  }

  /** The bank of the byte at this distance from the start. */
  OptionalInt bankAt(long offset) {
    return banks == 0 ? OptionalInt.empty() : OptionalInt.of((int) (offset / BANK_BYTES % banks));
  }
}
