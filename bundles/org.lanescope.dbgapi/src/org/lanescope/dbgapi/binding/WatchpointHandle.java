package org.lanescope.dbgapi.binding;

/** A hardware watchpoint. */
public record WatchpointHandle(Library library, long id) {
  /** The accesses that it stops. */
  public enum Kind {
    LOAD(1),
    STORE_AND_RMW(2),
    RMW(3),
    ALL(4);

    final int code;

    Kind(int code) {
      this.code = code;
    }
  }

  public long address() {
    return library.number(Query.WATCHPOINT_INFO_ADDRESS, id);
  }

  public long size() {
    return library.number(Query.WATCHPOINT_INFO_SIZE, id);
  }

  public void remove() {
    library.call(Call.REMOVE_WATCHPOINT, id);
  }
}
