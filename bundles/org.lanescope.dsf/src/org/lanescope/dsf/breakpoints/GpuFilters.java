package org.lanescope.dsf.breakpoints;

/** The attributes that narrow one of CDT's breakpoints to some coordinates. Blank means all. */
public final class GpuFilters {
  public static final String WORKGROUPS = "org.lanescope.breakpoint.workgroups";

  /** Positions within a workgroup. */
  public static final String WORK_ITEMS = "org.lanescope.breakpoint.workItems";

  private GpuFilters() {}
}
