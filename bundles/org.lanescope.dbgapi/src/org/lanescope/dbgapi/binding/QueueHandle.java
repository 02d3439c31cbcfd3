package org.lanescope.dbgapi.binding;

/** A queue. */
public record QueueHandle(Library library, long id) {
  public AgentHandle agent() {
    return new AgentHandle(library, library.number(Query.QUEUE_INFO_AGENT, id));
  }
}
