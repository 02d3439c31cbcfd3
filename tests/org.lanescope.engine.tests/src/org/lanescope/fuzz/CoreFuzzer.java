package org.lanescope.fuzz;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.lanescope.codeobject.binary.FormatException;
import org.lanescope.core.Dim3;
import org.lanescope.core.LanescopeException;
import org.lanescope.corefile.CoreBuilder;
import org.lanescope.corefile.CoreFile;
import org.lanescope.corefile.CoreMemory;
import org.lanescope.corefile.driver.CodeObjectList;
import org.lanescope.corefile.driver.CodeObjectUri;
import org.lanescope.corefile.driver.DispatchPacket;
import org.lanescope.corefile.driver.KfdNote;
import org.lanescope.corefile.wave.SaveAreaHeader;
import org.lanescope.corefile.wave.WaveLayout;
import org.lanescope.corefile.wave.WaveShape;

/** Reads what Lanescope itself reads of a core before ROCdbgapi sees it. */
public final class CoreFuzzer {
  private static final long CODE = 0x7f00_0000_0000L;

  private CoreFuzzer() {}

  /** Writes a small core to start from. */
  public static void main(String[] arguments) {
    try (CoreBuilder builder = new CoreBuilder(CODE + 4096)) {
      Dim3 size = new Dim3(32, 1, 1);
      builder.addQueue(
          builder.addAgent(WaveLayout.GFX1030, 1),
          List.of(new DispatchPacket(size, size, 0, 0, CODE, 0)),
          List.of(new CoreBuilder.Workgroup(new WaveShape(32, 8, 0, 0), 1)));
      builder.addCodeObject("file:///solver#offset=4096&size=512", CODE);
      builder.write(Path.of(arguments[0]), List.of());
    }
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    try {
      CoreFile core = CoreFile.open(Scratch.holding(input));
      core.cut();
      core.note(KfdNote.OWNER, KfdNote.TYPE)
          .map(KfdNote::read)
          .ifPresent(note -> follow(note, new CoreMemory(List.of(core))));
    } catch (LanescopeException | FormatException _) {
      // A refusal is the right answer.
    }
  }

  private static void follow(KfdNote note, CoreMemory memory) {
    memory.describeMiss(note.runtime().debugAddress());
    CodeObjectList.read(memory, note.runtime().debugAddress())
        .ifPresent(list -> list.entries().forEach(entry -> CodeObjectUri.parse(entry.uri())));
    note.queues()
        .forEach(
            queue -> {
              long size = Integer.toUnsignedLong(queue.saveAreaBytes());
              memory.extent(queue.saveArea(), size);
              memory
                  .bytesAt(queue.saveArea(), SaveAreaHeader.BYTES)
                  .ifPresent(bytes -> SaveAreaHeader.read(bytes).isSound(size));
            });
  }
}
