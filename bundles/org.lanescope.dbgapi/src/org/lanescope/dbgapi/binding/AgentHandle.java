package org.lanescope.dbgapi.binding;

/** A GPU. */
public record AgentHandle(Library library, long id) {
  public String name() {
    return library.text(Query.AGENT_INFO_NAME, id);
  }

  /** The waves of an unsupported GPU are never listed. */
  public boolean isSupported() {
    return library.number(Query.AGENT_INFO_STATE, id) == Abi.AGENT_STATE_SUPPORTED;
  }

  /** Not available if the library does not know it. */
  public ArchitectureHandle architecture() {
    return new ArchitectureHandle(library, library.number(Query.AGENT_INFO_ARCHITECTURE, id));
  }

  /** The driver's number for it. */
  public long gpuId() {
    return library.number(Query.AGENT_INFO_OS_ID, id);
  }
}
