package org.lanescope.debugger.expression;

import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.types.Type;

/**
 * An expression whose names are looked up and whose types are checked. It can be evaluated in any
 * lane of any wave that is in the same scope.
 */
sealed interface Term {
  Type type();

  /** Whether all lanes of a wave are sure to have the same value. */
  boolean uniform();

  /** Throws {@link Unavailable} if not even the place can be known. */
  Place locate(Lane lane);

  Datum datum(Lane lane);

  /** The place, or one that tells why it is unknown when it is read. */
  private static Place orMissing(Term term, Lane lane) {
    try {
      return term.locate(lane);
    } catch (Unavailable e) {
      return new Place.Missing(e);
    }
  }

  /** A number or a pointer that is computed. */
  record Computed(Type type, ScalarType scalar, boolean uniform, ToLongFunction<Lane> bits)
      implements Term {
    static Computed constant(Type type, ScalarType scalar, long bits) {
      return new Computed(type, scalar, true, _ -> bits);
    }

    /** What is uniform is computed once for each wave. */
    static Computed of(Type type, ScalarType scalar, boolean uniform, ToLongFunction<Lane> bits) {
      return new Computed(type, scalar, uniform, uniform ? new OncePerSite(bits) : bits);
    }

    Value value(Lane lane) {
      return Value.of(scalar, bits.applyAsLong(lane));
    }

    @Override
    public Place locate(Lane lane) {
      return new Place.Temporary(Value.littleEndian(bits.applyAsLong(lane), scalar.bytes()));
    }

    @Override
    public Datum datum(Lane lane) {
      return new Datum(lane, type, orMissing(this, lane));
    }
  }

  /** An object: a variable, a part of one, or what a pointer leads to. */
  record Stored(Type type, boolean uniform, Function<Lane, Place> place, int bitOffset, int bitSize)
      implements Term {
    Stored(Type type, boolean uniform, Function<Lane, Place> place) {
      this(type, uniform, place, 0, 0);
    }

    @Override
    public Place locate(Lane lane) {
      return place.apply(lane);
    }

    @Override
    public Datum datum(Lane lane) {
      return new Datum(lane, type, orMissing(this, lane), bitOffset, bitSize);
    }
  }

  /** Remembers a value for as long as it is asked about the same site. */
  final class OncePerSite implements ToLongFunction<Lane> {
    private final ToLongFunction<Lane> source;
    private @Nullable Site site;
    private long bits;

    OncePerSite(ToLongFunction<Lane> source) {
      this.source = source;
    }

    @Override
    public long applyAsLong(Lane lane) {
      if (site != lane.site()) {
        bits = source.applyAsLong(lane);
        site = lane.site();
      }
      return bits;
    }
  }
}
