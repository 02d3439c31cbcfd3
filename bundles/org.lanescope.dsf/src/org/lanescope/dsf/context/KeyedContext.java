package org.lanescope.dsf.context;

import org.eclipse.cdt.dsf.datamodel.AbstractDMContext;
import org.eclipse.cdt.dsf.datamodel.IDMContext;
import org.eclipse.cdt.dsf.service.DsfSession;
import org.jspecify.annotations.Nullable;

/** A context that equals another of its class with the same parents and the same key. */
public abstract class KeyedContext<K> extends AbstractDMContext {
  private final K key;

  protected KeyedContext(DsfSession session, K key, IDMContext... parents) {
    super(session, parents);
    this.key = key;
  }

  public final K key() {
    return key;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof KeyedContext<?> keyed && baseEquals(keyed) && key.equals(keyed.key);
  }

  @Override
  public final int hashCode() {
    return 31 * baseHashCode() + key.hashCode();
  }

  @Override
  public final String toString() {
    return baseToString() + "/" + key;
  }
}
