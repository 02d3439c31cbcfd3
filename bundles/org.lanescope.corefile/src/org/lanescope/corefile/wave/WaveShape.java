package org.lanescope.corefile.wave;

/**
 * What each wave of a workgroup is given. A save area rounds the numbers up to its granules.
 *
 * @param ldsBytes of the whole workgroup
 */
public record WaveShape(int lanes, int vgprs, int agprs, int ldsBytes) {}
