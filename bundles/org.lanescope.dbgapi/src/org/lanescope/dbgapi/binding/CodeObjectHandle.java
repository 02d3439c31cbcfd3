package org.lanescope.dbgapi.binding;

/** A loaded code object. */
public record CodeObjectHandle(Library library, long id) {
  public String uri() {
    return library.text(Query.CODE_OBJECT_INFO_URI_NAME, id);
  }

  public long loadBias() {
    return library.number(Query.CODE_OBJECT_INFO_LOAD_ADDRESS, id);
  }
}
