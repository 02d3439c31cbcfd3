package org.lanescope.dbgapi.binding;

import java.util.function.ToLongFunction;
import org.lanescope.core.LanescopeException;

/** An event, on which the library may wait until it is marked as processed. */
public record PendingEvent(Library library, long id, Detail detail) {
  /** What happened. */
  public sealed interface Detail {}

  /** A wave stopped, by itself or on request. */
  public record WaveStopped(WaveHandle wave) implements Detail {}

  /** A wave ended before it could stop or finish its step. */
  public record WaveEnded(WaveHandle wave) implements Detail {}

  /** The list of code objects changed. */
  public record CodeObjectsChanged() implements Detail {}

  /** The host thread that hit the library's breakpoint may go on. */
  public record HostMayResume(long thread) implements Detail {}

  /** The GPU runtime started or ended. */
  public record RuntimeChanged(RuntimeState state) implements Detail {}

  /** A queue failed. */
  public record QueueFailed(QueueHandle queue) implements Detail {}

  /** The states of the runtime, in the order of their numbers from 1. */
  public enum RuntimeState {
    LOADED_SUCCESS,
    UNLOADED,
    /** It cannot be debugged, as when it is newer than the library. */
    LOADED_ERROR_RESTRICTION
  }

  static PendingEvent read(Library library, long id, int kind) {
    ToLongFunction<Query> ask = query -> library.number(query, id);
    Detail detail =
        switch (kind) {
          case Abi.EVENT_KIND_WAVE_STOP ->
              new WaveStopped(new WaveHandle(library, ask.applyAsLong(Query.EVENT_INFO_WAVE)));
          case Abi.EVENT_KIND_WAVE_COMMAND_TERMINATED ->
              new WaveEnded(new WaveHandle(library, ask.applyAsLong(Query.EVENT_INFO_WAVE)));
          case Abi.EVENT_KIND_CODE_OBJECT_LIST_UPDATED -> new CodeObjectsChanged();
          case Abi.EVENT_KIND_BREAKPOINT_RESUME ->
              new HostMayResume(ask.applyAsLong(Query.EVENT_INFO_CLIENT_THREAD));
          case Abi.EVENT_KIND_RUNTIME ->
              new RuntimeChanged(
                  RuntimeState.values()[(int) ask.applyAsLong(Query.EVENT_INFO_RUNTIME_STATE) - 1]);
          case Abi.EVENT_KIND_QUEUE_ERROR ->
              new QueueFailed(new QueueHandle(library, ask.applyAsLong(Query.EVENT_INFO_QUEUE)));
          default ->
              throw new LanescopeException(
                  "ROCdbgapi sent an event of the unknown kind " + kind + ".");
        };
    return new PendingEvent(library, id, detail);
  }

  public void processed() {
    library.call(Call.EVENT_PROCESSED, id);
  }
}
