package org.lanescope.corefile;

import java.io.ByteArrayOutputStream;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.binary.ByteReader;
import org.lanescope.codeobject.elf.Note;
import org.lanescope.core.Allocation;
import org.lanescope.core.DispatchId;
import org.lanescope.core.Fault;
import org.lanescope.core.LaneMask;
import org.lanescope.core.WaveId;

/**
 * What the simulator knows and hardware does not, in a note of its own that other readers ignore.
 *
 * @param privateBytes of each lane; the scratch ring rounds that up
 * @param waves in the order of the save areas
 * @param origins the names of the code objects, by their load bias
 */
public record Annotations(
    String agentName,
    DispatchId dispatch,
    int privateBytes,
    List<OfWave> waves,
    List<Allocation> allocations,
    Map<Long, String> origins) {
  public static final String OWNER = "LANESCOPE";

  /** A new layout takes a new type. */
  public static final int TYPE = 1;

  /** What is known of one wave. */
  public record OfWave(
      WaveId id, boolean atBarrier, @Nullable Fault fault, List<Long> returnAddresses) {}

  /**
   * Reads the note.
   *
   * @throws FormatException if it is damaged
   */
  public static Annotations read(MemorySegment note) {
    ByteReader in = new ByteReader("the simulator's note", note);
    return new Annotations(
        in.string(),
        new DispatchId(in.u64()),
        (int) in.u64(),
        list(in, () -> readWave(in)),
        list(in, () -> new Allocation(in.u64(), in.u64(), in.string())),
        list(in, () -> Map.entry(in.u64(), in.string())).stream()
            .collect(
                Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, (first, _) -> first)));
  }

  private static OfWave readWave(ByteReader in) {
    return new OfWave(
        new WaveId(in.u64()),
        in.u64() != 0,
        list(in, () -> readFault(in)).stream().findFirst().orElse(null),
        list(in, in::u64));
  }

  private static Fault readFault(ByteReader in) {
    return new Fault(
        in.string(),
        new LaneMask(in.u64(), Math.clamp(in.u64(), Integer.SIZE, Long.SIZE)),
        list(in, in::u64).stream().findFirst().orElse(null));
  }

  /** A damaged count ends at the end of the note, as each element has some bytes. */
  private static <T> List<T> list(ByteReader in, Supplier<T> element) {
    List<T> list = new ArrayList<>();
    for (long left = in.u64(); left != 0; left--) {
      list.add(element.get());
    }
    return List.copyOf(list);
  }

  public Note toNote() {
    Output out = new Output().text(agentName).number(dispatch.value()).number(privateBytes);
    out.list(waves, wave -> write(wave, out));
    out.list(
        allocations, each -> out.number(each.address()).number(each.size()).text(each.label()));
    out.list(origins.entrySet(), origin -> out.number(origin.getKey()).text(origin.getValue()));
    return new Note(OWNER, TYPE, MemorySegment.ofArray(out.bytes.toByteArray()));
  }

  private static void write(OfWave wave, Output out) {
    out.number(wave.id().value()).number(wave.atBarrier() ? 1 : 0);
    out.list(
        Stream.ofNullable(wave.fault()).toList(),
        fault ->
            out.text(fault.description())
                .number(fault.lanes().bits())
                .number(fault.lanes().size())
                .list(Stream.ofNullable(fault.address()).toList(), out::number));
    out.list(wave.returnAddresses(), out::number);
  }

  private static final class Output {
    final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    Output number(long value) {
      bytes.writeBytes(
          ByteBuffer.allocate(Long.BYTES).order(ByteOrder.LITTLE_ENDIAN).putLong(value).array());
      return this;
    }

    Output text(String text) {
      bytes.writeBytes((text + '\0').getBytes(StandardCharsets.UTF_8));
      return this;
    }

    <T> void list(Collection<T> elements, Consumer<T> writer) {
      number(elements.size());
      elements.forEach(writer);
    }
  }
}
