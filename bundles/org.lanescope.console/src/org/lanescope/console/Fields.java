package org.lanescope.console;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.Dim3;
import org.lanescope.core.Reading;
import org.lanescope.core.SourceLine;

/** Builds a JSON object, keeping its order and its nulls. */
final class Fields {
  private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

  Fields with(String name, @Nullable Object value) {
    values.put(name, value);
    return this;
  }

  /** Adds {@code function}, {@code file} and {@code line}, which may be marked as approximate. */
  Fields withLocation(@Nullable CodeLocation location) {
    SourceLine line = location == null ? null : location.line();
    Fields fields =
        with("function", location == null ? null : location.function())
            .with("file", line == null ? null : line.file())
            .with("line", line == null ? null : line.line());
    return location != null && location.approximate() ? fields.with("approximate", true) : fields;
  }

  /** Adds {@code value}, and if that is null the reason, as {@code unavailable}. */
  Fields withValue(Reading<String> value) {
    return value instanceof Reading.Unavailable<String>(String reason)
        ? with("value", null).with("unavailable", reason)
        : with("value", value.require("The value"));
  }

  Map<String, @Nullable Object> toMap() {
    return values;
  }

  Reply reply(String text) {
    return new Reply(text, values);
  }

  static @Nullable List<Integer> triple(Dim3 position) {
    return position.isKnown() ? List.of(position.x(), position.y(), position.z()) : null;
  }

  static String hex(long bits) {
    return "0x" + Long.toHexString(bits);
  }
}
