package org.lanescope.debugger.census;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.RandomAccess;
import org.lanescope.core.WaveId;

/** Waves by rising id. Targets list them in that order, so that adding one takes constant time. */
public final class Members extends AbstractList<Member> implements RandomAccess {
  private final List<Member> sorted = new ArrayList<>();

  Members() {}

  @Override
  public Member get(int index) {
    return sorted.get(index);
  }

  @Override
  public int size() {
    return sorted.size();
  }

  public List<WaveId> ids() {
    return new AbstractList<>() {
      @Override
      public WaveId get(int index) {
        return sorted.get(index).wave().id();
      }

      @Override
      public int size() {
        return sorted.size();
      }
    };
  }

  public Optional<Member> find(WaveId wave) {
    int index = search(wave);
    return index < 0 ? Optional.empty() : Optional.of(sorted.get(index));
  }

  /** Adds a wave that is not among them. */
  void insert(Member member) {
    WaveId wave = member.wave().id();
    if (sorted.isEmpty() || sorted.getLast().wave().id().compareTo(wave) < 0) {
      sorted.add(member);
    } else {
      sorted.add(-search(wave) - 1, member);
    }
  }

  Optional<Member> take(WaveId wave) {
    int index = search(wave);
    return index < 0 ? Optional.empty() : Optional.of(sorted.remove(index));
  }

  private int search(WaveId wave) {
    return Collections.binarySearch(ids(), wave);
  }
}
