package org.lanescope.simulator.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.AddressSpace;

/**
 * The order that atomics give to the accesses of a dispatch. An atomic write releases what its wave
 * did before, and an atomic read acquires what was released at its address.
 *
 * <p>The clocks have an entry for each channel, which is a class of addresses, and not for each
 * wave, as there may be millions. That, and each other shortcut here, only adds order: it can hide
 * a race, but cannot invent one.
 */
final class Ordering {
  private static final int CHANNELS = Long.SIZE;
  private static final int RELEASES_KEPT = 4;
  private static final long MIX = 0x9e37_79b9_7f4a_7c15L;

  /** For each channel, what the waves that released there had acquired. */
  private final Clock[] channels =
      Stream.generate(Clock::new).limit(CHANNELS).toArray(Clock[]::new);

  private final long[] lastReleases = new long[CHANNELS];

  /** By the first wave of the workgroup, oldest first. */
  private final Map<Long, List<Release>> releases = new HashMap<>();

  private long sequence;

  /** Where a wave stands in time, and what it has acquired. */
  static final class Clock {
    /** The time of its accesses, in its workgroup's count. */
    long now = 1;

    /** Whether it has executed a fence for the whole device since its last store. */
    boolean justFenced;

    /** The ticket of its last plain store to global memory. */
    long lastStore;

    /** The time of the first store that had not been waited for when that one was issued. */
    long firstUnawaited;

    /** For each channel, the last release that comes before it. */
    private long @Nullable [] acquired;

    void learn(Clock other) {
      long[] theirs = other.acquired;
      if (theirs != null) {
        long[] own = acquired();
        for (int channel = 0; channel < CHANNELS; channel++) {
          own[channel] = Math.max(own[channel], theirs[channel]);
        }
      }
    }

    private long[] acquired() {
      if (acquired == null) {
        acquired = new long[CHANNELS];
      }
      return acquired;
    }
  }

  /**
   * Each time is that of the first accesses that are not released.
   *
   * @param ownTime for the wave's own accesses
   * @param fencedTime for its plain stores, as other workgroups see them
   * @param groupTime for those of the rest of its workgroup
   */
  private record Release(
      long wave, long sequence, long channels, long ownTime, long fencedTime, long groupTime) {

    Release joinedWith(Release later) {
      return new Release(
          wave,
          sequence,
          channels | later.channels,
          later.ownTime,
          later.fencedTime,
          later.groupTime);
    }
  }

  /** The channel of an address, as a bit. LDS has the upper half of them. */
  static long channelOf(AddressSpace space, long address, WaveShadow wave) {
    boolean local = space == AddressSpace.LOCAL;
    long key = address / Integer.BYTES + (local ? wave.group.firstWave << Short.SIZE : 0);
    return 1L << (key * MIX >>> Long.SIZE - 5) + (local ? Integer.SIZE : 0);
  }

  /** With stores that were not waited for, the wave has made no fence for them. */
  void release(WaveShadow wave, long where, boolean storesAwaited) {
    Clock clock = wave.clock;
    clock.now = wave.group.tick();
    long fenced = storesAwaited ? clock.now : clock.firstUnawaited;
    sequence++;
    add(
        wave.group.firstWave,
        new Release(wave.number, sequence, where, clock.now, fenced, wave.group.barrierTime));
    for (long rest = where; rest != 0; rest &= rest - 1) {
      int channel = Long.numberOfTrailingZeros(rest);
      lastReleases[channel] = sequence;
      channels[channel].learn(clock);
    }
  }

  private void add(long group, Release release) {
    List<Release> ofGroup = releases.computeIfAbsent(group, _ -> new ArrayList<>());
    int oldest = -1;
    int next = -1;
    int count = 0;
    for (int i = 0; i < ofGroup.size(); i++) {
      if (ofGroup.get(i).wave() == release.wave()) {
        oldest = count == 0 ? i : oldest;
        next = count++ == 1 ? i : next;
      }
    }
    if (count == RELEASES_KEPT) {
      ofGroup.set(oldest, ofGroup.get(oldest).joinedWith(ofGroup.remove(next)));
    }
    ofGroup.add(release);
  }

  void acquire(WaveShadow wave, long where) {
    for (long rest = where; rest != 0; rest &= rest - 1) {
      int channel = Long.numberOfTrailingZeros(rest);
      wave.clock.learn(channels[channel]);
      wave.clock.acquired()[channel] = lastReleases[channel];
    }
  }

  /**
   * An atomic load has met a plain store. Most architectures encode an atomic store as a plain one,
   * so it counts as a release, of which nothing more is known.
   */
  void acquireFromStore(WaveShadow wave, long stamp, long where) {
    Stamps stamps = wave.dispatch.stamps;
    long writer = stamps.wave(stamp);
    long after = stamps.time(stamp) + 1;
    lastReleases[Long.numberOfTrailingZeros(where)] = ++sequence;
    add(groupOf(writer, wave), new Release(writer, sequence, where, after, after, after));
    System.arraycopy(lastReleases, 0, wave.clock.acquired(), 0, CHANNELS);
  }

  /** At the barrier of a whole grid, which a wave executes until it may pass. */
  void meetGrid(WaveShadow wave) {
    release(wave, 1, true);
    acquire(wave, 1);
  }

  /**
   * Whether atomics put an access of another wave before what this wave does now.
   *
   * @param plainStore whether the access is one, to global memory, and so needs a fence
   */
  boolean orders(long stamp, boolean plainStore, WaveShadow wave) {
    long[] acquired = wave.clock.acquired;
    if (acquired == null) {
      return false;
    }
    long other = wave.dispatch.stamps.wave(stamp);
    long time = wave.dispatch.stamps.time(stamp);
    long group = groupOf(other, wave);
    boolean needsFence = plainStore && group != wave.group.firstWave;
    for (Release release : releases.getOrDefault(group, List.of())) {
      long own = needsFence ? release.fencedTime() : release.ownTime();
      boolean released = time < release.groupTime() || release.wave() == other && time < own;
      if (released && isAcquired(release, acquired)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isAcquired(Release release, long[] acquired) {
    for (long rest = release.channels(); rest != 0; rest &= rest - 1) {
      if (acquired[Long.numberOfTrailingZeros(rest)] >= release.sequence()) {
        return true;
      }
    }
    return false;
  }

  private static long groupOf(long number, WaveShadow any) {
    return number - number % any.dispatch.wavesPerGroup;
  }
}
