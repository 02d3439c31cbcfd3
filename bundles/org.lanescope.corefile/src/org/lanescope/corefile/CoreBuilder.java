package org.lanescope.corefile;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.lanescope.codeobject.elf.Note;
import org.lanescope.core.Register;
import org.lanescope.corefile.driver.AgentRecord;
import org.lanescope.corefile.driver.CodeObjectList;
import org.lanescope.corefile.driver.CodeObjectUri;
import org.lanescope.corefile.driver.DispatchPacket;
import org.lanescope.corefile.driver.KfdNote;
import org.lanescope.corefile.driver.QueueDescriptor;
import org.lanescope.corefile.driver.QueueRecord;
import org.lanescope.corefile.driver.RuntimeRecord;
import org.lanescope.corefile.wave.SaveArea;
import org.lanescope.corefile.wave.SavedWave;
import org.lanescope.corefile.wave.WaveLayout;
import org.lanescope.corefile.wave.WaveShape;
import org.lanescope.corefile.wave.WaveSlot;

/** Assembles a GPU core: it plays the driver and the runtime for state that had neither. */
public final class CoreBuilder implements AutoCloseable {
  private static final int DRIVER_MINOR = 16;
  private static final int PAGE = 4096;
  private static final int ENGINES = 4;
  private static final int SLOTS_PER_ENGINE = 512;

  /** An XCC's scratch ring has only so many slots, so more waves need more XCCs. */
  private static final int WAVES_PER_XCC = ENGINES * SLOTS_PER_ENGINE;

  private static final int MAX_GROUP_WAVES = 32;

  /** A workgroup's resident waves. */
  public record Workgroup(WaveShape shape, int waves) {}

  /** A wave to be filled in, with its private memory: a row of all lanes for each 32-bit word. */
  public record BlankWave(SavedWave saved, MemorySegment scratch) {}

  private final Arena arena = Arena.ofConfined();
  private final List<AgentRecord> agents = new ArrayList<>();
  private final List<QueueRecord> queues = new ArrayList<>();
  private final List<CodeObjectList.Entry> codeObjects = new ArrayList<>();
  private final List<Region> essentials = new ArrayList<>();
  private final List<Region> rest = new ArrayList<>();
  private long nextAddress;

  /** Its own structures go from this address upwards, clear of the program's memory. */
  public CoreBuilder(long freeAddress) {
    nextAddress = freeAddress;
  }

  /** Adds a GPU on which no queue has more than so many waves. */
  public AgentRecord addAgent(WaveLayout layout, int waves) {
    int xccs = Math.max(1, Math.ceilDiv(waves, WAVES_PER_XCC - MAX_GROUP_WAVES));
    agents.add(
        new AgentRecord(
            0, agents.size() + 1, layout.target(), ENGINES, xccs, AgentRecord.USUAL_CAPABILITIES));
    return agents.getLast();
  }

  /** Adds a queue with these packets in its first slots, and returns the groups' waves in order. */
  public List<BlankWave> addQueue(
      AgentRecord agent, List<DispatchPacket> packets, List<Workgroup> groups) {
    WaveLayout layout = WaveLayout.of(agent.architecture()).orElseThrow();
    int waveScratch =
        layout.scratchBytesPerWave(
            packets.stream().mapToInt(DispatchPacket::privateBytes).max().orElse(0),
            groups.stream().mapToInt(group -> group.shape().lanes()).max().orElse(0));
    List<List<WaveSlot>> xccs = distribute(groups, agent.xccs(), waveScratch > 0);
    long areaBytes =
        pages(
            xccs.stream()
                .mapToLong(slots -> SaveArea.bytesFor(layout, slots, 0))
                .max()
                .orElseThrow());
    long scratchBytes = (long) waveScratch * xccs.stream().mapToInt(List::size).max().orElseThrow();
    Block areas = allocate(areaBytes * xccs.size(), essentials);
    Block scratch = allocate(scratchBytes * xccs.size(), rest);
    QueueDescriptor descriptor =
        new QueueDescriptor(
            0,
            packets.size(),
            layout.scratchRing(ENGINES, SLOTS_PER_ENGINE, waveScratch),
            scratch.address,
            scratchBytes);
    describeQueue(agent, packets, descriptor, areas.address, areaBytes);

    List<BlankWave> waves = new ArrayList<>();
    for (int xcc = 0; xcc < xccs.size(); xcc++) {
      long offset = xcc * scratchBytes;
      for (SavedWave wave :
          SaveArea.create(
              layout, areas.bytes.asSlice(xcc * areaBytes, areaBytes), xccs.get(xcc), 0)) {
        if (layout.has(WaveLayout.Trait.ARCHITECTED_SCRATCH)) {
          wave.setScalar(new Register(Register.Kind.FLAT_SCRATCH, 0), scratch.address + offset);
        }
        waves.add(new BlankWave(wave, scratch.bytes.asSlice(offset, waveScratch)));
        offset += waveScratch;
      }
    }
    return waves;
  }

  private static List<List<WaveSlot>> distribute(
      List<Workgroup> groups, int xccCount, boolean scratch) {
    List<List<WaveSlot>> xccs =
        Stream.<List<WaveSlot>>generate(ArrayList::new).limit(xccCount).toList();
    int xcc = 0;
    for (Workgroup group : groups) {
      if (xccs.get(xcc).size() + group.waves() > WAVES_PER_XCC) {
        xcc++;
      }
      List<WaveSlot> slots = xccs.get(xcc);
      for (int i = 0; i < group.waves(); i++) {
        int scratchSlot = scratch ? slots.size() % SLOTS_PER_ENGINE : WaveSlot.NO_SCRATCH;
        slots.add(
            new WaveSlot(
                group.shape(),
                i == 0,
                i == group.waves() - 1,
                slots.size() / SLOTS_PER_ENGINE,
                scratchSlot));
      }
    }
    return xccs;
  }

  private void describeQueue(
      AgentRecord agent,
      List<DispatchPacket> packets,
      QueueDescriptor descriptor,
      long saveArea,
      long areaBytes) {
    ByteBuffer ring =
        ByteBuffer.allocate(2 * Integer.highestOneBit(packets.size() + 1) * DispatchPacket.BYTES);
    packets.forEach(packet -> ring.put(packet.toBytes()));
    long base = store(MemorySegment.ofArray(descriptor.toBytes()));
    queues.add(
        new QueueRecord(
            0,
            store(MemorySegment.ofArray(ring.array())),
            base + QueueDescriptor.WRITE_INDEX,
            base + QueueDescriptor.READ_INDEX,
            saveArea,
            queues.size(),
            agent.gpuId(),
            ring.capacity(),
            QueueRecord.AQL,
            Math.toIntExact(areaBytes)));
  }

  /** Stores a code object's file. Its loaded segments must be among the memory. */
  public void addCodeObject(MemorySegment image, long loadBias) {
    addCodeObject(
        new CodeObjectUri.InMemory(0, store(image), image.byteSize()).toString(), loadBias);
  }

  public void addCodeObject(String uri, long loadBias) {
    codeObjects.add(new CodeObjectList.Entry(uri, loadBias));
  }

  /** Adds loaded code, without whose kernel descriptors no wave can be read. */
  public void addCode(Region region) {
    essentials.add(region);
  }

  public void addMemory(Region region) {
    rest.add(region);
  }

  public void write(Path file, List<Note> moreNotes) {
    CodeObjectList list = new CodeObjectList(CodeObjectList.USUAL_VERSION, codeObjects, null);
    long listAddress = store(MemorySegment.ofArray(list.toBytes(nextAddress, 0)));
    KfdNote note =
        new KfdNote(
            1,
            DRIVER_MINOR,
            new RuntimeRecord(listAddress, RuntimeRecord.ENABLED, true),
            agents,
            queues);
    CoreFileWriter.write(
        file,
        Stream.concat(Stream.of(KfdNote.wrap(note.toBytes())), moreNotes.stream()).toList(),
        Stream.concat(essentials.stream(), rest.stream()).toList());
  }

  private record Block(long address, MemorySegment bytes) {}

  private Block allocate(long size, List<Region> regions) {
    Block block = new Block(nextAddress, arena.allocate(pages(size), Long.BYTES));
    nextAddress += block.bytes.byteSize();
    if (size > 0) {
      regions.add(Region.of(block.address, block.bytes));
    }
    return block;
  }

  private long store(MemorySegment bytes) {
    Block block = allocate(bytes.byteSize(), essentials);
    block.bytes.copyFrom(bytes);
    return block.address;
  }

  private static long pages(long size) {
    return Math.ceilDiv(size, PAGE) * PAGE;
  }

  @Override
  public void close() {
    arena.close();
  }
}
