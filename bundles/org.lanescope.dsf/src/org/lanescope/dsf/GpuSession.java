package org.lanescope.dsf;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.lanescope.core.Focus;
import org.lanescope.core.WaveId;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.EngineEvents;

/**
 * A debug session. Every method may be called on any thread, and none blocks. A launch that has a
 * session adapts to this type.
 */
public interface GpuSession {
  /**
   * The engine. Its calls return at once, and fail promptly when it is gone; {@code Wire.messageOf}
   * gives the text of a failure. Answers arrive on the session's thread, which must not be blocked.
   */
  Engine engine();

  /** Whether the engine, and every file that it writes, is on another machine. */
  boolean isRemote();

  State state();

  /** Settled before the first stop. */
  Control control();

  default boolean isReadOnly() {
    return control() == Control.READ_ONLY;
  }

  /** The last stop. It is kept while the program runs, and dropped when the session ends. */
  Optional<EngineEvents.Stopped> lastStop();

  /** Empty unless the session is stopped, or stepping, with a resident wave. */
  Optional<FocusedWave> focus();

  /** Moves the focus to the top frame of a wave. The lane is kept if it is active there. */
  CompletableFuture<Void> focusOn(WaveId wave);

  /** Moves the focus to a lane. The frame is kept if the wave stays the same. */
  CompletableFuture<Void> focusOn(WaveId wave, int lane);

  CompletableFuture<Void> focusOn(Focus focus);

  void addListener(Listener listener);

  void removeListener(Listener listener);

  /** How far the session's power over the program goes. */
  enum Control {
    /** The program ends with the session. */
    LAUNCHED,
    /** The program outlives the session, unless the user terminates it. */
    ATTACHED,
    /** A recording, such as a core: nothing runs, and nothing can be changed. */
    READ_ONLY
  }

  /** What the program is doing. */
  enum State {
    STARTING,
    RUNNING,
    /** One wave runs, usually for a moment only. */
    STEPPING,
    STOPPED,
    ENDED
  }

  /** What happened. */
  enum Change {
    /** The program was resumed, or a step began. */
    RAN,
    /** There is a new stop, which brings its own focus. */
    STOPPED,
    /** The focus moved within one stop. */
    FOCUSED,
    /** Registers or memory were written. */
    EDITED,
    ENDED
  }

  /** Told on the session's thread, after the session shows the change. It must not block. */
  @FunctionalInterface
  interface Listener {
    void changed(Change change);
  }
}
