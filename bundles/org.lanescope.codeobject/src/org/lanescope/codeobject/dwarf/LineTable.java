package org.lanescope.codeobject.dwarf;

import java.util.List;
import org.lanescope.codeobject.binary.ByteReader;

/** The files and rows of a unit's line table. */
record LineTable(FileTable files, List<LineRow> rows) {
  static LineTable read(Die root) {
    return root.number(Attribute.STMT_LIST)
        .map(offset -> read(root.unit(), offset))
        .orElseGet(() -> new LineTable(new FileTable(0, List.of()), List.of()));
  }

  private static LineTable read(Unit unit, long offset) {
    Contribution table = Contribution.read(unit.sections().lines().at(offset));
    ByteReader program = table.body();
    if (table.version() == 5) {
      program.skip(2); // the sizes of an address and a segment selector
    }
    ByteReader header = program.section(table.readOffset());
    LineProgram.Parameters parameters = LineProgram.Parameters.read(header);
    FileTable files = FileTable.read(header, table, unit);
    return new LineTable(files, new LineProgram(parameters, files, unit.sections()).run(program));
  }
}
