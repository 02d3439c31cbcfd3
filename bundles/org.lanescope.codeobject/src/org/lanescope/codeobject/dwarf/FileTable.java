package org.lanescope.codeobject.dwarf;

import java.lang.foreign.ValueLayout;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import org.lanescope.codeobject.binary.ByteReader;
import org.lanescope.codeobject.binary.FormatException;

/** The source files that a line table and its unit refer to by number. */
record FileTable(int firstNumber, List<SourceFile> files) {
  static final FileTable EMPTY = new FileTable(0, List.of());

  private static final int PATH_CONTENT = 1;
  private static final int DIRECTORY_CONTENT = 2;
  private static final int MD5_CONTENT = 5;

  private record Item(String path, long directory, String md5) {}

  private record Column(long content, long form) {}

  /** Reads the directories and files at the end of a line table's header. */
  static FileTable read(
      ByteReader in, Contribution table, DwarfSections sections, String compilerDirectory) {
    List<String> directories = new ArrayList<>();
    List<Item> files = new ArrayList<>();
    if (table.version() == 4) {
      directories.add("");
      for (String path = in.string(); !path.isEmpty(); path = in.string()) {
        directories.add(path);
      }
      for (String path = in.string(); !path.isEmpty(); path = in.string()) {
        files.add(new Item(path, in.uleb128(), ""));
        in.uleb128(); // modification time
        in.uleb128(); // size
      }
    } else {
      readItems(in, table, sections).forEach(item -> directories.add(item.path()));
      files.addAll(readItems(in, table, sections));
    }
    String base = compilerDirectory.isEmpty() ? numbered(directories, 0) : compilerDirectory;
    List<SourceFile> paths = new ArrayList<>();
    for (Item file : files) {
      // Directory 0 is the compiler's own, and the others may be relative to it.
      String directory =
          file.directory() == 0 ? base : join(base, numbered(directories, file.directory()));
      paths.add(new SourceFile(normalize(join(directory, file.path())), file.md5()));
    }
    return new FileTable(table.version() == 4 ? 1 : 0, paths);
  }

  SourceFile file(long number) {
    return numbered(files, number - firstNumber);
  }

  private static List<Item> readItems(ByteReader in, Contribution table, DwarfSections sections) {
    List<Column> columns = new ArrayList<>();
    for (int left = in.u8(); left > 0; left--) {
      columns.add(new Column(in.uleb128(), in.uleb128()));
    }
    long count = in.uleb128();
    if (count > in.remaining()) {
      throw new FormatException("a line table's list of files is cut short");
    }
    List<Item> items = new ArrayList<>();
    for (long i = 0; i < count; i++) {
      String path = "";
      long directory = 0;
      String md5 = "";
      for (Column column : columns) {
        FormValue value = FormValue.read(column.form(), in, table.offsetSize());
        if (column.content() == PATH_CONTENT) {
          path = sections.text(value);
        } else if (column.content() == DIRECTORY_CONTENT) {
          directory = value.number();
        } else if (column.content() == MD5_CONTENT && value instanceof FormValue.Block block) {
          md5 = HexFormat.of().formatHex(block.bytes().toArray(ValueLayout.JAVA_BYTE));
        }
      }
      items.add(new Item(path, directory, md5));
    }
    return items;
  }

  private static <T> T numbered(List<T> paths, long index) {
    if (index < 0 || index >= paths.size()) {
      throw new FormatException("it names a file or directory that its line table lacks");
    }
    return paths.get((int) index);
  }

  private static String join(String directory, String path) {
    return directory.isEmpty() || path.startsWith("/") ? path : directory + "/" + path;
  }

  /** Works on text, as the path is the compiling machine's and need not be valid on this one. */
  private static String normalize(String path) {
    Deque<String> parts = new ArrayDeque<>();
    for (String part : path.split("/")) {
      if (part.equals("..") && !parts.isEmpty() && !parts.getLast().equals("..")) {
        parts.removeLast();
      } else if (!part.isEmpty() && !part.equals(".")) {
        parts.addLast(part);
      }
    }
    return (path.startsWith("/") ? "/" : "") + String.join("/", parts);
  }
}
