package org.lanescope.dbgapi.binding;

/** A register of an architecture. Those of 32 and 64 lanes differ, but share their names. */
public record RegisterHandle(Library library, long id) {
  public String name() {
    return library.text(Query.REGISTER_INFO_NAME, id);
  }

  public int byteSize() {
    return (int) library.number(Query.REGISTER_INFO_SIZE, id);
  }
}
