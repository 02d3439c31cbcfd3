package org.lanescope.simulator.check;

/**
 * What a lane did, and where.
 *
 * @param wave its number in the dispatch
 */
record Deed(String verb, long wave, int lane, Site site) {}
