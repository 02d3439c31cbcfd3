package org.lanescope.cli;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.lang.foreign.ValueLayout;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.codeobject.CodeObjectFile;
import org.lanescope.codeobject.MangledNames;
import org.lanescope.codeobject.OffloadBundle;
import org.lanescope.codeobject.elf.Section;
import org.lanescope.core.Address;
import org.lanescope.core.Architecture;
import org.lanescope.core.DecodedInstruction;
import org.lanescope.core.Disassembler;
import org.lanescope.core.LanescopeException;
import org.lanescope.isa.IsaDisassembler;
import org.lanescope.simulator.launch.Chip;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lanescope disassemble}. */
@Command(
    name = "disassemble",
    description =
        "Print the GPU code of an executable, a library, an offload bundle or a code object.",
    footer = {"", "Example:", "  lanescope disassemble --arch gfx90a ./reduce"})
final class DisassembleCommand implements Callable<Integer> {
  private static final int WORD = 4;

  @Option(
      names = "--arch",
      paramLabel = "A",
      description =
          "Which code to print. The default is the first supported one that the file holds.")
  private @Nullable String architecture;

  @Parameters(paramLabel = "FILE")
  private Path path = Path.of("");

  @Override
  public Integer call() {
    CodeObjectFile file = CodeObjectFile.open(path);
    Architecture chosen = choose(file.architectures());
    try (Writer out =
        new BufferedWriter(
            new OutputStreamWriter(
                new FileOutputStream(FileDescriptor.out), StandardCharsets.UTF_8))) {
      for (OffloadBundle bundle : file.bundles()) {
        Optional<OffloadBundle.Entry> entry = bundle.entry(chosen);
        if (entry.isPresent()) {
          print(entry.get().load(), out);
        }
      }
    } catch (IOException e) {
      // A reader such as head that has seen enough is no failure.
      if (!String.valueOf(e.getMessage()).contains("Broken pipe")) {
        throw new LanescopeException("Cannot write the listing: " + e.getMessage() + ".", e);
      }
    }
    return 0;
  }

  private Architecture choose(List<Architecture> held) {
    if (held.isEmpty()) {
      throw new LanescopeException(
          path
              + " holds no GPU code. Name a HIP executable or library, an offload bundle or a code"
              + " object.");
    }
    List<Architecture> wanted =
        architecture == null ? held : List.of(Architecture.ofTargetId(architecture));
    if (!held.containsAll(wanted)) {
      throw new LanescopeException(
          path
              + " has no code for "
              + architecture
              + ". It holds "
              + names(held)
              + "; choose one with --arch.");
    }
    return wanted.stream()
        .filter(Chip.architectures()::contains)
        .findFirst()
        .orElseThrow(
            () ->
                new LanescopeException(
                    "The code for "
                        + names(wanted)
                        + " in "
                        + path
                        + " is not supported. Build it with --offload-arch for one of "
                        + names(Chip.architectures())
                        + "."));
  }

  private static String names(List<Architecture> architectures) {
    return architectures.stream().map(Architecture::name).collect(Collectors.joining(", "));
  }

  private static void print(CodeObject object, Writer out) throws IOException {
    Disassembler disassembler =
        IsaDisassembler.of(object.architecture(), object.waveSize()).orElseThrow();
    for (Section section : object.executableSections()) {
      NavigableMap<Long, String> labels = new TreeMap<>();
      object.functions().stream()
          .filter(function -> section.contains(function.address()))
          .forEach(
              function -> labels.put(function.address(), MangledNames.plainName(function.name())));
      labels.putIfAbsent(section.address(), section.name());
      for (Map.Entry<Long, String> label : labels.entrySet()) {
        long start = label.getKey();
        long end =
            Objects.requireNonNullElse(
                labels.higherKey(start), section.address() + section.bytes().byteSize());
        out.write(label.getValue() + ":\n");
        print(
            disassembler,
            section
                .bytes()
                .asSlice(start - section.address(), end - start)
                .toArray(ValueLayout.JAVA_BYTE),
            start,
            out);
      }
    }
  }

  private static void print(Disassembler disassembler, byte[] code, long start, Writer out)
      throws IOException {
    int end = endOfCode(code);
    int offset = 0;
    while (offset < end && offset + WORD <= code.length) {
      DecodedInstruction instruction = disassembler.decode(code, offset, start + offset);
      out.write(Address.global(instruction.address()) + ": " + instruction.text() + "\n");
      offset += instruction.size();
    }
  }

  /** Zeros that pad a function would decode as instructions. */
  private static int endOfCode(byte[] code) {
    int end = code.length;
    while (end > 0 && code[end - 1] == 0) {
      end--;
    }
    return end;
  }
}
