package org.lanescope.simulator.launch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.lanescope.core.LaneMask;
import org.lanescope.core.StopReason;
import org.lanescope.simulator.memory.GlobalMemory;
import org.lanescope.simulator.memory.Mapping;
import org.lanescope.simulator.wave.WaveFault;

/**
 * The buffer through which the device libraries call the host. A wave takes a packet from the free
 * stack, pushes it on the ready stack, and sleeps until the host has answered it in place.
 */
public final class Hostcalls {
  /** What the buffer is called in global memory. */
  public static final String LABEL = "the printf buffer";

  static final String ARGUMENT = "hidden_hostcall_buffer";

  /** What the memory is called that the allocator behind {@code malloc} asks for. */
  public static final String HEAP_LABEL = "memory of device malloc";

  private static final int HEADERS_POINTER = 0;
  private static final int PAYLOADS_POINTER = 8;
  private static final int DOORBELL_POINTER = 16;
  private static final int FREE_STACK = 24;
  private static final int READY_STACK = 32;
  private static final int INDEX_MASK = 40;
  private static final int DOORBELL = 64;
  private static final int HEADERS = 128;

  private static final int HEADER_LANES = 8;
  private static final int HEADER_SERVICE = 16;
  private static final int HEADER_CONTROL = 20;
  private static final int HEADER_BYTES = 24;
  private static final int LANE_PAYLOAD_BYTES = 64;
  private static final int PAYLOAD_BYTES = 64 * LANE_PAYLOAD_BYTES;

  private static final int PRINTF_SERVICE = 2;
  private static final int MEMORY_SERVICE = 3;
  private static final long BEGINS_MESSAGE = 1;
  private static final long ENDS_MESSAGE = 2;
  private static final int WORD_COUNT_SHIFT = 5;
  private static final int MESSAGE_ID_SHIFT = 8;

  private final GlobalMemory memory;
  private final Mapping mapping;
  private final long base;
  private final int packets;
  private final Map<Long, List<Long>> unfinished = new HashMap<>();
  private long lastMessageId;

  /** The libraries never wait for a free packet, so there must be one for every resident wave. */
  Hostcalls(GlobalMemory memory, int residentWaves) {
    this.memory = memory;
    packets = 2 * Integer.highestOneBit(residentWaves);
    long size = HEADERS + (long) packets * (HEADER_BYTES + PAYLOAD_BYTES);
    mapping = memory.map(size, LABEL, Mapping.Use.RUNTIME);
    base = mapping.allocation().address();
    memory.store64(base + HEADERS_POINTER, 0, header(0));
    memory.store64(base + PAYLOADS_POINTER, 0, payload(0));
    memory.store64(base + DOORBELL_POINTER, 0, base + DOORBELL);
    memory.store64(base + INDEX_MASK, 0, packets - 1);
    // Zero ends a stack, so packet 0 stays unused.
    for (int packet = 1; packet < packets; packet++) {
      memory.store64(header(packet), 0, packet - 1);
    }
    memory.store64(base + FREE_STACK, 0, packets - 1);
  }

  Mapping mapping() {
    return mapping;
  }

  /** The messages whose last part is still to come. */
  record Saved(Map<Long, List<Long>> unfinished, long lastMessageId) {}

  Saved save() {
    Map<Long, List<Long>> copy = new HashMap<>();
    unfinished.forEach((id, words) -> copy.put(id, List.copyOf(words)));
    return new Saved(copy, lastMessageId);
  }

  void restore(Saved saved) {
    unfinished.clear();
    saved.unfinished().forEach((id, words) -> unfinished.put(id, new ArrayList<>(words)));
    lastMessageId = saved.lastMessageId();
  }

  /** Answers the packets that are ready. */
  void serve(ToIntFunction<long[]> printf, HostEffects effects) {
    ToIntFunction<long[]> printOnce = words -> (int) effects.once(() -> printf.applyAsInt(words));
    long packet = memory.load64(base + READY_STACK, 0);
    // Counting keeps a stack that a stray store has bent into a ring from holding the engine.
    for (int served = 0; packet != 0 && served < packets; served++) {
      answer(packet, printOnce, effects);
      packet = memory.load64(header(packet), 0);
      memory.store64(base + READY_STACK, 0, packet);
    }
  }

  private void answer(long packet, ToIntFunction<long[]> printf, HostEffects effects) {
    long lanes = memory.load64(header(packet) + HEADER_LANES, 0);
    int service = memory.load(header(packet) + HEADER_SERVICE, 0, Integer.BYTES);
    if (service != PRINTF_SERVICE && service != MEMORY_SERVICE) {
      throw new WaveFault(
          StopReason.TRAP,
          "the simulator does not implement hostcall service %d; it has only printf and malloc"
              .formatted(service),
          lanes);
    }
    new LaneMask(lanes, Long.SIZE)
        .lanes()
        .mapToLong(lane -> payload(packet) + (long) lane * LANE_PAYLOAD_BYTES)
        .forEach(
            service == PRINTF_SERVICE
                ? part -> takePart(part, printf)
                : part -> manageMemory(part, effects));
    memory.store(header(packet) + HEADER_CONTROL, 0, Integer.BYTES, 0);
  }

  /** Frees the address in the first word, or else allocates the size in the second. */
  private void manageMemory(long payload, HostEffects effects) {
    long address = memory.load64(payload, 0);
    long size = memory.load64(payload + Long.BYTES, 0);
    memory.store64(
        payload, 0, effects.once(() -> address != 0 ? free(address, effects) : allocate(size)));
  }

  private long free(long address, HostEffects effects) {
    Optional<Mapping> block =
        memory
            .mappingAt(address)
            .filter(found -> found.allocation().address() == address)
            .filter(found -> found.allocation().label().equals(HEAP_LABEL));
    if (block.isPresent()) {
      memory.unmap(block.get());
      effects.freed();
    }
    return address;
  }

  private long allocate(long size) {
    return size > 0 && size <= memory.freeBytes()
        ? memory.map(size, HEAP_LABEL, Mapping.Use.BUFFER).allocation().address()
        : 0;
  }

  /** Takes up to seven words of one lane's message, which follow a word that describes them. */
  private void takePart(long payload, ToIntFunction<long[]> printf) {
    long descriptor = memory.load64(payload, 0);
    long id =
        (descriptor & BEGINS_MESSAGE) != 0 ? ++lastMessageId : descriptor >>> MESSAGE_ID_SHIFT;
    List<Long> message = unfinished.computeIfAbsent(id, _ -> new ArrayList<>());
    for (int word = 1; word <= (descriptor >> WORD_COUNT_SHIFT & 7); word++) {
      message.add(memory.load64(payload + word * Long.BYTES, 0));
    }
    if ((descriptor & ENDS_MESSAGE) == 0) {
      memory.store64(payload, 0, id << MESSAGE_ID_SHIFT);
    } else {
      unfinished.remove(id);
      memory.store64(
          payload, 0, printf.applyAsInt(message.stream().mapToLong(word -> word).toArray()));
    }
  }

  /** A packet is named by its index, with a tag in the bits above. */
  private long header(long packet) {
    return base + HEADERS + (packet & packets - 1) * HEADER_BYTES;
  }

  private long payload(long packet) {
    return base + HEADERS + (long) packets * HEADER_BYTES + (packet & packets - 1) * PAYLOAD_BYTES;
  }
}
