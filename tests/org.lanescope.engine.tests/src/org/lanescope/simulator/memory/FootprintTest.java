package org.lanescope.simulator.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lanescope.core.AddressSpace;

/** An access that is served as a whole does what its lanes would do one by one. */
class FootprintTest {
  private static final int BYTES = 4096;
  private static final int LANES = 64;
  private static final int ACCESSES = 3000;

  private final Random random = new Random(1);
  private final Footprint at = new Footprint(LANES);
  private long base;

  @ParameterizedTest
  @EnumSource(names = {"GLOBAL", "LOCAL", "PRIVATE_LANE"})
  void agreesWithAccessByLane(AddressSpace space) {
    Memory whole = memory(space);
    Memory byLane = memory(space);
    int served = 0;
    long lanes = 0;
    int[] own = {};
    for (int access = 0; access < ACCESSES; access++) {
      // The same spacing again, at another place or with one stray lane, must be told apart.
      boolean again = access > 0 && random.nextBoolean();
      lanes = again ? lanes : lanes();
      own = again ? moved(own) : addresses();
      int[] high = highDwords(space);
      long[] addresses = new long[LANES];
      for (int lane = 0; lane < LANES; lane++) {
        addresses[lane] = base + Integer.toUnsignedLong(own[lane]) + ((long) high[lane] << 32);
      }
      int bytes = random.nextBoolean() ? Integer.BYTES : Long.BYTES;
      boolean wraps = space != AddressSpace.GLOBAL;
      long lowest = addresses[LaneSets.first(lanes)];
      if (at.aim(lanes, lowest, register(own), wraps ? null : register(high), wraps)
          && whole.locate(at, bytes, true)) {
        assertThat(byLane.misses(addresses, lanes, bytes)).isZero();
        compare(whole, byLane, addresses, lanes, bytes);
        served++;
      }
    }
    assertThat(served).isBetween(ACCESSES / 4, ACCESSES * 9 / 10);
  }

  /** Reading all of it back would take long, so each access finds what earlier ones wrote. */
  private void compare(Memory whole, Memory byLane, long[] addresses, long lanes, int bytes) {
    int[] low = register(random.ints(LANES).toArray());
    int[] high = register(random.ints(LANES).toArray());
    int[] expectedLow = low.clone();
    int[] expectedHigh = high.clone();
    byLane.gather(addresses, 0, lanes, expectedLow);
    if (bytes == Long.BYTES) {
      byLane.gather(addresses, Integer.BYTES, lanes, expectedHigh);
      whole.readPair(at, 0, low, high);
    } else {
      whole.read(at, 0, low);
    }
    assertThat(low).startsWith(Arrays.copyOf(expectedLow, LANES));
    assertThat(high).startsWith(Arrays.copyOf(expectedHigh, LANES));
    int[] stored = register(random.ints(LANES).toArray());
    byLane.scatter(addresses, bytes - Integer.BYTES, lanes, stored);
    whole.write(at, bytes - Integer.BYTES, stored);
  }

  /** A {@link LaneArray} with garbage in its spare element, which must have no effect. */
  private int[] register(int[] lanes) {
    int[] register = LaneArray.create(LANES);
    Arrays.setAll(register, i -> i < LANES ? lanes[i] : random.nextInt());
    return register;
  }

  private Memory memory(AddressSpace space) {
    if (space != AddressSpace.GLOBAL) {
      return space == AddressSpace.LOCAL ? new LocalMemory(BYTES) : new PrivateMemory(BYTES, LANES);
    }
    GlobalMemory global = new GlobalMemory();
    // From the middle, a negative dword is 4 GiB away and must not pass for one that is near.
    base = global.map(2 * BYTES, "buffer", Mapping.Use.BUFFER).allocation().address() + BYTES;
    return global;
  }

  private long lanes() {
    return switch (random.nextInt(4)) {
      case 0 -> random.nextLong() | 1L << random.nextInt(LANES);
      case 1 -> -1L >>> random.nextInt(LANES) << random.nextInt(LANES);
      default -> -1L;
    };
  }

  /** Rows with a common step, which now and then leave the memory or have one stray lane. */
  private int[] addresses() {
    int step = Integer.BYTES * random.nextInt(3);
    int row = Spacing.ROW << random.nextInt(3);
    int[] starts = random.ints(LANES, -BYTES / 32, BYTES / 4).map(n -> n * Integer.BYTES).toArray();
    int[] own = IntStream.range(0, LANES).map(i -> starts[i / row] + i % row * step).toArray();
    return withStray(own);
  }

  private int[] moved(int[] before) {
    int distance = Integer.BYTES * random.nextInt(-64, 64);
    return withStray(IntStream.of(before).map(address -> address + distance).toArray());
  }

  private int[] withStray(int[] own) {
    if (random.nextInt(4) == 0) {
      own[random.nextInt(LANES)] += random.nextInt(-8, 8) << 10 * random.nextInt(4);
    }
    return own;
  }

  private int[] highDwords(AddressSpace space) {
    int[] high = new int[LANES];
    if (space == AddressSpace.GLOBAL && random.nextInt(8) == 0) {
      high[random.nextInt(LANES)] = 1;
    }
    return high;
  }
}
