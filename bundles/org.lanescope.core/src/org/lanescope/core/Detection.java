package org.lanescope.core;

import java.util.List;

/**
 * A finding as a target knows it: by addresses, not by source lines.
 *
 * @param finding numbered among the detections; its locations have only their addresses
 * @param callers the return addresses of the act, innermost first
 */
public record Detection(Finding finding, List<Long> callers, List<Long> earlierCallers) {}
