package org.lanescope.ui.presentation.memory;

/** Some bytes of a region, counted from its start. */
record Span(long start, long length) {
  /** A region up to this size, as every LDS is, is read whole. */
  private static final long WHOLE = 256 << 10;

  /** Larger ones are read in whole pages, with one to spare on each side. */
  private static final long PAGE = 16 << 10;

  long end() {
    return start + length;
  }

  /** What to read of a region so that these bytes can be shown. */
  Span window(Region region) {
    if (region.size() <= WHOLE) {
      return new Span(0, region.size());
    }
    long from = Math.max(0, (Math.min(start, region.size()) / PAGE - 1) * PAGE);
    long to = Math.min(region.size(), (end() / PAGE + 2) * PAGE);
    return new Span(from, to - from);
  }

  /** The part of this that lies in the region. */
  Span within(Region region) {
    long from = Math.min(start, region.size());
    return new Span(from, Math.min(end(), region.size()) - from);
  }

  boolean covers(Span other) {
    return other.start >= start && other.end() <= end();
  }

  boolean overlaps(Span other) {
    return other.start < end() && start < other.end();
  }
}
