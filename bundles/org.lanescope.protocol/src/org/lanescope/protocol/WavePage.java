package org.lanescope.protocol;

import java.util.List;

/**
 * The answer to a {@link WaveQuery}.
 *
 * @param resident all waves, whatever the filter
 * @param matching the rows of the whole table
 * @param found the row of the wave to find, or -1
 */
public record WavePage(int resident, int matching, int first, List<WaveRow> rows, int found) {}
