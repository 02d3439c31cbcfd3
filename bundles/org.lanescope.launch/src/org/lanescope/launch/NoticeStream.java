package org.lanescope.launch;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.debug.core.IStreamListener;
import org.eclipse.debug.core.model.IStreamMonitor;

/** The debugger's own lines for a Console, which are kept until that listens. */
final class NoticeStream implements IStreamMonitor {
  /** A dynamic printf may write without end, and the Console has the rest. */
  private static final int MOST_KEPT = 1 << 16;

  private final StringBuilder kept = new StringBuilder();
  private final List<IStreamListener> listeners = new CopyOnWriteArrayList<>();

  /** The Console locks this object while it reads the contents and starts to listen. */
  synchronized void write(String text) {
    if (kept.length() < MOST_KEPT) {
      kept.append(text);
    }
    listeners.forEach(listener -> listener.streamAppended(text, this));
  }

  @Override
  public synchronized String getContents() {
    return kept.toString();
  }

  @Override
  public void addListener(IStreamListener listener) {
    listeners.add(listener);
  }

  @Override
  public void removeListener(IStreamListener listener) {
    listeners.remove(listener);
  }
}
