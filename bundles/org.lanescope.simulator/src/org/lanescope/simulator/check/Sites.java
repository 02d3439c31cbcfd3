package org.lanescope.simulator.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the sites of a dispatch's accesses, so that one fits in a {@link Stamps stamp}. */
final class Sites {
  static final int NONE = -1;

  private final List<Site> sites = new ArrayList<>();
  private final Map<Site, Integer> numbers = new HashMap<>();

  /** The site's number, or {@link #NONE} once all are used. */
  int numberOf(Site site) {
    Integer number = numbers.get(site);
    if (number != null) {
      return number;
    }
    if (sites.size() == Stamps.SITES) {
      return NONE;
    }
    numbers.put(site, sites.size());
    sites.add(site);
    return sites.size() - 1;
  }

  Site numbered(int number) {
    return sites.get(number);
  }
}
