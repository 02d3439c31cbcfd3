package org.lanescope.report.read;

import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.codeobject.elf.Segment;
import org.lanescope.core.Architecture;
import org.lanescope.core.LoadedCodeObject;

/**
 * The code objects of one process that were found. What cannot be written of them is its memory.
 */
final class LoggedCode {
  private final List<CodeObject> objects = new ArrayList<>();
  private final List<LoadedCodeObject> loaded = new ArrayList<>();

  void add(CodeObject object, long loadBias) {
    objects.add(object);
    loaded.add(new LoadedCodeObject(loaded.size() + 1, object.origin(), object.image(), loadBias));
  }

  List<LoadedCodeObject> loaded() {
    return List.copyOf(loaded);
  }

  /** Empty if there is no code, or code of several. */
  Optional<Architecture> architecture() {
    List<Architecture> all = objects.stream().map(CodeObject::architecture).distinct().toList();
    return all.size() == 1 ? Optional.of(all.getFirst()) : Optional.empty();
  }

  byte[] read(long address, int length) {
    return IntStream.range(0, objects.size())
        .mapToObj(
            index -> bytesAt(objects.get(index), address - loaded.get(index).loadBias(), length))
        .filter(bytes -> bytes.length > 0)
        .findFirst()
        .orElse(new byte[0]);
  }

  /** Up to the end of the segment. The program may have changed those that can be written. */
  static byte[] bytesAt(CodeObject object, long address, int length) {
    for (Segment segment : object.segments()) {
      long offset = address - segment.address();
      long size = segment.bytes().byteSize();
      if (!segment.isWritable() && offset >= 0 && offset < size) {
        return segment
            .bytes()
            .asSlice(offset, Math.min(length, size - offset))
            .toArray(ValueLayout.JAVA_BYTE);
      }
    }
    return new byte[0];
  }
}
