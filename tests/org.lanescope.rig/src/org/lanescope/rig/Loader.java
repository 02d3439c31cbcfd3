package org.lanescope.rig;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.corefile.driver.CodeObjectList;
import org.lanescope.corefile.driver.CodeObjectUri;
import org.lanescope.simulator.host.ProgramLink;
import org.lanescope.simulator.launch.ResidentCode;
import org.lanescope.simulator.memory.Mapping;

/** The code objects of a process. As in ROCm, every GPU gets a copy at an address of its own. */
final class Loader {
  private record Loaded(String uri, List<ResidentCode> copies) {}

  private final GpuContext context;
  private final Map<Long, Loaded> loaded = new LinkedHashMap<>();
  private long lastId;

  Loader(GpuContext context) {
    this.context = context;
  }

  /** The first GPU's copy stands for all. */
  LoadedCodeObject load(String origin, MemorySegment image) {
    CodeObject object = CodeObject.read(origin, image);
    long id = ++lastId;
    List<ResidentCode> copies =
        Stream.generate(() -> ResidentCode.load(id, object, context.memory()))
            .limit(context.machine().gpus())
            .toList();
    loaded.put(id, new Loaded(uriOf(image), copies));
    return copies.getFirst().loaded();
  }

  void unload(LoadedCodeObject code) {
    context.interpreter().forgetCode();
    loaded.remove(code.id()).copies.forEach(copy -> context.memory().unmap(copy.mapping()));
  }

  ResidentCode copyOn(int gpu, LoadedCodeObject code) {
    return loaded.get(code.id()).copies.get(gpu);
  }

  /**
   * Lays out the list in new memory, as a debugger may be reading the old one, and gives the
   * address of its first node.
   */
  long writeList() {
    List<CodeObjectList.Entry> entries = new ArrayList<>();
    for (Loaded each : loaded.values()) {
      each.copies.forEach(
          copy -> entries.add(new CodeObjectList.Entry(each.uri, copy.loaded().loadBias())));
    }
    if (entries.isEmpty()) {
      return 0;
    }
    CodeObjectList list = new CodeObjectList(CodeObjectList.USUAL_VERSION, entries, null);
    long address = allocate(list.toBytes(0, 0).length);
    context.memory().write(address, MemorySegment.ofArray(list.toBytes(address, 0)));
    return address + CodeObjectList.HEAD_BYTES;
  }

  /** What came out of a compressed bundle is in no file. */
  private String uriOf(MemorySegment image) {
    if (image.isMapped()) {
      return ProgramLink.fileUri(image);
    }
    long address = allocate(image.byteSize());
    context.memory().write(address, image);
    return new CodeObjectUri.InMemory(context.process().image().pid(), address, image.byteSize())
        .toString();
  }

  private long allocate(long size) {
    return context
        .memory()
        .map(size, "the loader's data", Mapping.Use.RUNTIME)
        .allocation()
        .address();
  }
}
