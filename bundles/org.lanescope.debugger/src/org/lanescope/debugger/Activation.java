package org.lanescope.debugger;

import java.util.List;
import org.lanescope.debugger.code.Place;

/**
 * A frame as stepping sees it: one of the scopes at a place, inside some number of real calls.
 *
 * @param index into the place's scopes
 * @param address the pc, or the return address of a caller
 */
record Activation(Place place, int index, int depth, long address) {
  Place.Scope scope() {
    return place.scopes().get(index);
  }

  /** How many scopes enclose this one: 0 for a real function. */
  int nesting() {
    return place.scopes().size() - 1 - index;
  }

  /** Whether it is in a header of the toolchain, or has no debug information. */
  boolean isLibraryCode() {
    return !place.hasDebugInfo() || scope().inHeader();
  }

  /**
   * Whether code at another place of the same real call belongs to this frame or what it inlines.
   */
  boolean isActiveAt(Place other) {
    return sharedScopes(other) > nesting();
  }

  /** How many of the outermost scopes, down to this one, the other place has too. */
  int sharedScopes(Place other) {
    List<Place.Scope> mine = place.scopes().reversed();
    List<Place.Scope> theirs = other.scopes().reversed();
    int shared = 0;
    while (shared <= nesting()
        && shared < theirs.size()
        && mine.get(shared).isSameCallAs(theirs.get(shared))) {
      shared++;
    }
    return shared;
  }
}
