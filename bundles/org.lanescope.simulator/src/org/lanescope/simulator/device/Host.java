package org.lanescope.simulator.device;

import java.time.Duration;
import java.util.Optional;
import org.lanescope.core.ProgramExit;

/**
 * The program that uses the simulated GPU. The target calls it on its one thread.
 *
 * <p>Requests are served only while no kernel runs. That keeps the host's timing out of the
 * schedule, and it is how a host learns that a dispatch has finished.
 */
public interface Host {
  /**
   * Serves at most one request, and returns as soon as it has, or as soon as the program has ended.
   * It is called again and again while the program may run, but not before the debugger has heard
   * of the code objects that the last request loaded. So a request that loads code may also
   * dispatch it.
   *
   * @param patience how long to block if no request is waiting
   */
  void serve(Platform platform, Duration patience);

  /**
   * How the program ended, once it has and all its output is written. It is asked after each {@link
   * #serve}, and every few milliseconds while waves run or are held.
   *
   * @param patience how long to block for the end; mostly zero
   */
  Optional<ProgramExit> awaitExit(Duration patience);

  /**
   * Prints one lane's whole device {@code printf}, and gives its return value.
   *
   * @param message the stream (0 for standard output, 1 for standard error), the format and the
   *     arguments; strings are inline, ended by a zero byte and padded to whole words
   */
  int print(long[] message);

  /**
   * Ends the process whose wave faulted, as the real runtime does. The dispatch has been dropped,
   * and {@link #serve} and {@link #awaitExit} go on being called.
   */
  void abort(FaultReport report);

  /** Ends the program and frees everything. Called once. */
  void close();
}
