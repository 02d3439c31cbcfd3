package org.lanescope.dbgapi.postmortem;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Changes a copy of a core byte by byte, with a reading of ELF of its own. */
final class CoreEditor {
  private static final int HEADER_BYTES = 56;

  final ByteBuffer bytes;

  CoreEditor(Path core) {
    try {
      bytes = ByteBuffer.wrap(Files.readAllBytes(core)).order(ByteOrder.LITTLE_ENDIAN);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Where the first note's header is. */
  int noteHeader() {
    return (int) bytes.getLong(segmentHeader(0) + 8);
  }

  /** Where the contents of the AMDGPU note are. */
  int note() {
    return noteHeader() + 20;
  }

  int agent() {
    return note() + 56;
  }

  int queue() {
    return agent() + 120;
  }

  long saveArea() {
    return bytes.getLong(queue() + 32);
  }

  long codeObjectList() {
    return bytes.getLong(note() + 40);
  }

  /** The place in the file of the first node of the list of code objects. */
  int firstNode() {
    return at(bytes.getLong(at(codeObjectList()) + 8));
  }

  /** The place in the file of an address. */
  int at(long address) {
    int header = segmentWith(address);
    return (int) (bytes.getLong(header + 8) + address - bytes.getLong(header + 16));
  }

  int segmentHeader(int index) {
    return (int) bytes.getLong(32) + index * HEADER_BYTES;
  }

  private IntStream loads() {
    return IntStream.range(1, bytes.getChar(56)).map(this::segmentHeader);
  }

  private int segmentWith(long address) {
    return loads()
        .filter(
            header ->
                Long.compareUnsigned(
                        address - bytes.getLong(header + 16), bytes.getLong(header + 40))
                    < 0)
        .findFirst()
        .orElseThrow();
  }

  /** Leaves only the AMDGPU note, as hardware would, and gives it a size. */
  CoreEditor onlyDriverNote(int size) {
    bytes.putInt(noteHeader() + 4, size).putLong(segmentHeader(0) + 32, 20 + size);
    return this;
  }

  CoreEditor onlyDriverNote() {
    return onlyDriverNote(bytes.getInt(noteHeader() + 4));
  }

  /** As the kernel lists a mapping that it does not dump. */
  CoreEditor without(long address) {
    bytes.putLong(segmentWith(address) + 32, 0);
    return this;
  }

  /** Makes it the x86-64 core that has only the segment with this address. */
  CoreEditor asHostCoreOf(long address) {
    int kept = segmentWith(address);
    loads().filter(header -> header != kept).forEach(header -> bytes.putLong(header + 32, 0));
    bytes.putChar(18, (char) 62).putLong(segmentHeader(0) + 32, 0);
    return this;
  }

  CoreEditor withUri(String uri) {
    bytes.put(at(bytes.getLong(firstNode() + 8)), (uri + '\0').getBytes(StandardCharsets.UTF_8));
    return this;
  }

  Path save(Path file) throws IOException {
    return saveCut(file, bytes.capacity());
  }

  Path saveCut(Path file, int size) throws IOException {
    return Files.write(file, Arrays.copyOf(bytes.array(), size));
  }
}
