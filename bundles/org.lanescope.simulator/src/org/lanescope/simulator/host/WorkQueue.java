package org.lanescope.simulator.host;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The work that calls have asked for and that is not done yet. A call returns when its work is
 * done, or when only a callback of it is still running.
 */
final class WorkQueue {
  /** How far a thread's work has come. */
  enum Progress {
    DONE,
    AWAITS_KERNEL,
    AWAITS_CALLBACK
  }

  private final Connection connection;
  private final Map<Long, Deque<Work>> byThread = new HashMap<>();

  WorkQueue(Connection connection) {
    this.connection = connection;
  }

  void add(Call call, Work work) {
    byThread.computeIfAbsent(call.thread(), _ -> new ArrayDeque<>()).add(work);
  }

  /** Does the calling thread's work until there is none, or until something must be waited for. */
  Progress run(Call call) {
    Deque<Work> pending = byThread.get(call.thread());
    while (pending != null && !pending.isEmpty()) {
      switch (pending.remove()) {
        case Work.Action(Runnable action) -> action.run();
        case Work.Sequence(List<Work> parts) -> parts.reversed().forEach(pending::addFirst);
        case Work.Launch(Runnable start) -> {
          start.run();
          return Progress.AWAITS_KERNEL;
        }
        case Work.Callback(long function, long first, long second, long third) -> {
          connection.callBack(function, first, second, third);
          if (!pending.isEmpty()) {
            return Progress.AWAITS_CALLBACK;
          }
        }
      }
    }
    drop(call);
    return Progress.DONE;
  }

  void drop(Call call) {
    byThread.remove(call.thread());
  }
}
