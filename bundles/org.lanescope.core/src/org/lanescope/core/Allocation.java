package org.lanescope.core;

/** A live buffer in global memory: one that the program allocated, or a device variable. */
public record Allocation(long address, long size, String label) {}
