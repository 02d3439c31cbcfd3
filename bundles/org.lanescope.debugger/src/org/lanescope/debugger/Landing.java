package org.lanescope.debugger;

import java.util.function.Supplier;

/** Where a journey ends, and its stop, which can be worded only once the target is there. */
record Landing(long moment, Supplier<Announcement> stop) {}
