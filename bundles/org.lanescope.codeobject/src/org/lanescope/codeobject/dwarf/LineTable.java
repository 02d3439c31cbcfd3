package org.lanescope.codeobject.dwarf;

import java.util.BitSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.lanescope.codeobject.binary.ByteReader;
import org.lanescope.codeobject.binary.FormatException;

/** The files and rows of a unit. The rows are read when needed, up to any damage. */
final class LineTable {
  private final FileTable files;
  private final Lazy<NavigableMap<Long, LineSequence>> sequences;

  LineTable(
      Contribution table,
      DwarfSections sections,
      String compilerDirectory,
      Consumer<FormatException> damage) {
    ByteReader program = table.body();
    if (table.version() == 5) {
      program.skip(2); // the sizes of an address and a segment selector
    }
    ByteReader header = program.section(table.readOffset());
    LineProgram.Parameters parameters = LineProgram.Parameters.read(header);
    FileTable named = FileTable.read(header, table, sections, compilerDirectory);
    files = named;
    sequences =
        new Lazy<>(
            () -> {
              NavigableMap<Long, LineSequence> read = new TreeMap<>();
              try {
                new LineProgram(parameters, named, sections, each -> read.put(each.start(), each))
                    .run(program);
              } catch (FormatException e) {
                damage.accept(e);
              }
              return read;
            });
  }

  FileTable files() {
    return files;
  }

  Optional<LineRow> rowAt(long address) {
    return Optional.ofNullable(sequences.get().floorEntry(address))
        .map(Map.Entry::getValue)
        .flatMap(sequence -> sequence.rowAt(address));
  }

  Stream<LineRow> rowsIn(AddressRange range) {
    long first = Objects.requireNonNullElse(sequences.get().floorKey(range.start()), range.start());
    return sequences.get().subMap(first, range.end()).values().stream()
        .flatMap(sequence -> sequence.rowsIn(range));
  }

  Stream<SourceFile> filesWithCode() {
    BitSet used = new BitSet();
    sequences.get().values().forEach(sequence -> used.or(sequence.usedFiles()));
    return used.stream().mapToObj(files::file);
  }

  Stream<LineRow> rows(String path) {
    BitSet wanted = new BitSet();
    for (int i = 0; i < files.files().size(); i++) {
      wanted.set(files.firstNumber() + i, files.files().get(i).path().equals(path));
    }
    return wanted.isEmpty()
        ? Stream.empty()
        : sequences.get().values().stream().flatMap(sequence -> sequence.rowsOf(wanted));
  }
}
