package org.lanescope.dbgapi.postmortem;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lanescope.codeobject.binary.FormatException;
import org.lanescope.core.LanescopeException;
import org.lanescope.corefile.CoreFile;
import org.lanescope.corefile.CoreMemory;
import org.lanescope.corefile.driver.AgentRecord;
import org.lanescope.corefile.driver.DispatchPacket;
import org.lanescope.corefile.driver.KfdNote;
import org.lanescope.corefile.driver.QueueRecord;
import org.lanescope.corefile.wave.SaveAreaHeader;

/**
 * The cores of one process, checked before the library sees them: it takes a damaged note for an
 * empty one, and cannot tell which file lacks what.
 */
final class CoreSet {
  private static final int MAX_XCCS = 64;

  private final CoreMemory memory;
  private final CoreFile gpuCore;
  private final MemorySegment noteBytes;
  private final KfdNote note;

  CoreSet(List<Path> paths) {
    List<CoreFile> files =
        paths.stream().map(Path::normalize).distinct().map(CoreFile::open).toList();
    gpuCore = gpuCoreAmong(files);
    memory = new CoreMemory(Stream.concat(Stream.of(gpuCore), files.stream()).distinct().toList());
    noteBytes = gpuCore.note(KfdNote.OWNER, KfdNote.TYPE).orElseThrow();
    try {
      note = KfdNote.read(noteBytes);
    } catch (FormatException e) {
      throw damaged(e.getMessage());
    }
    note.agents().forEach(this::check);
    note.queues().stream().filter(queue -> queue.type() == QueueRecord.AQL).forEach(this::check);
  }

  private static CoreFile gpuCoreAmong(List<CoreFile> files) {
    List<CoreFile> found =
        files.stream().filter(file -> file.note(KfdNote.OWNER, KfdNote.TYPE).isPresent()).toList();
    if (found.size() > 1) {
      throw new LanescopeException(
          "Both %s and %s are GPU cores. Open one at a time, with the host core of its process."
              .formatted(found.get(0).path(), found.get(1).path()));
    }
    if (found.isEmpty()) {
      String names =
          files.stream().map(file -> file.path().toString()).collect(Collectors.joining(" or "));
      throw new LanescopeException(
          "There is no GPU state in %s. %s"
              .formatted(
                  files.isEmpty() ? "an empty list of files" : names,
                  files.stream()
                      .flatMap(file -> file.cut().stream())
                      .findFirst()
                      .orElse(
                          "Add the GPU core of the same process, named gpucore.PID or ending in"
                              + " .gpu.")));
    }
    return found.getFirst();
  }

  private void check(AgentRecord agent) {
    if (agent.xccs() < 1 || agent.xccs() > MAX_XCCS || agent.engines() < 1) {
      throw damaged(
          "its GPU note describes a GPU with %d XCCs of %d shader engines"
              .formatted(agent.xccs(), agent.engines()));
    }
  }

  private void check(QueueRecord queue) {
    AgentRecord agent =
        note.agents().stream()
            .filter(each -> each.gpuId() == queue.gpuId())
            .findFirst()
            .orElseThrow(
                () ->
                    damaged(
                        "queue %d is on a GPU that it does not describe"
                            .formatted(queue.queueId())));
    if (Integer.bitCount(queue.ringBytes()) != 1 || queue.ringBytes() < DispatchPacket.BYTES) {
      throw damaged(
          "queue %d has a ring of %d bytes".formatted(queue.queueId(), queue.ringBytes()));
    }
    long areaBytes = Integer.toUnsignedLong(queue.saveAreaBytes());
    for (int xcc = 0; xcc < agent.xccs(); xcc++) {
      long area = queue.saveArea() + xcc * areaBytes;
      require(area, SaveAreaHeader.BYTES);
      SaveAreaHeader header =
          SaveAreaHeader.read(memory.bytesAt(area, SaveAreaHeader.BYTES).orElseThrow());
      if (!header.isSound(areaBytes)) {
        throw damaged(
            "the header of queue %d's context save area contradicts itself"
                .formatted(queue.queueId()));
      }
      require(area + header.stackOffset(), header.stackBytes() + header.waveDataBytes());
    }
  }

  private void require(long address, long size) {
    long present = memory.extent(address, size);
    if (present < size) {
      throw lacks(address + present);
    }
  }

  CoreMemory memory() {
    return memory;
  }

  CoreFile gpuCore() {
    return gpuCore;
  }

  KfdNote note() {
    return note;
  }

  byte[] noteBytes() {
    return noteBytes.toArray(JAVA_BYTE);
  }

  LanescopeException damaged(String clause) {
    return new LanescopeException(
        "%s is damaged: %s. Copy it again, or dump the core again."
            .formatted(gpuCore.path(), clause));
  }

  /** For a byte without which no wave can be read. */
  LanescopeException lacks(long address) {
    return new LanescopeException(
        "The waves of %s cannot be read without the memory at 0x%x. %s"
            .formatted(
                gpuCore.path(),
                address,
                memory.cutAt(address).flatMap(CoreFile::cut).orElseGet(this::hostCoreAdvice)));
  }

  String hostCoreAdvice() {
    return memory.files().size() == 1
        ? "Add the host core of the same process, if there is one."
        : "Check that the cores are of the same process.";
  }
}
