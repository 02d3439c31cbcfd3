package org.lanescope.ui.presentation;

/** What one lane's bit of a mask means. */
public enum LaneState {
  ACTIVE("active"),
  INACTIVE("inactive"),
  /** The lane has no work-item, as in the short last wave of a workgroup. */
  NOT_LAUNCHED("not launched"),
  UNAVAILABLE("unavailable");

  private final String label;

  LaneState(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }
}
