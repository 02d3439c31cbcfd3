package org.lanescope.codeobject.frames;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.lanescope.codeobject.binary.ByteReader;
import org.lanescope.codeobject.binary.FormatException;
import org.lanescope.codeobject.elf.ElfFile;
import org.lanescope.codeobject.elf.Section;
import org.lanescope.core.Register;

/** The call frame information of a file. What is damaged counts as absent. */
public final class CallFrames {
  private static final long DEBUG_COMMON_ID = 0xffffffffL;
  private static final int ABSOLUTE_8_BYTES = 0x00;
  private static final int RELATIVE_4_BYTES = 0x1b;
  private static final int RELATIVE_8_BYTES = 0x1c;

  private final NavigableMap<Long, Description> descriptions = new TreeMap<>();

  /** What several functions share. */
  private record Common(
      long codeFactor,
      long dataFactor,
      int addressEncoding,
      boolean augmented,
      ByteReader program) {}

  private record Description(long start, long end, Common common, ByteReader program) {}

  public CallFrames(ElfFile elf) {
    for (String name : List.of(".eh_frame", ".debug_frame")) {
      try {
        elf.section(name).ifPresent(section -> readSection(section, name.equals(".eh_frame")));
      } catch (FormatException _) {
        // The functions after the damage are unwound from their instructions.
      }
    }
  }

  /** The rules at an address of the file, if they tell the return address. */
  public Optional<UnwindRow> rowAt(long address) {
    Map.Entry<Long, Description> entry = descriptions.floorEntry(address);
    if (entry == null || address >= entry.getValue().end()) {
      return Optional.empty();
    }
    Description function = entry.getValue();
    Common common = function.common();
    try {
      return new FrameProgram(common.codeFactor(), common.dataFactor())
          .run(copy(common.program()), copy(function.program()), address - function.start())
          .filter(row -> row.ruleOf(Register.PC).isPresent());
    } catch (FormatException _) {
      return Optional.empty();
    }
  }

  private static ByteReader copy(ByteReader cursor) {
    return cursor.at(cursor.position());
  }

  private void readSection(Section section, boolean isLoaded) {
    Map<Long, Common> commons = new HashMap<>();
    ByteReader in = section.reader();
    while (in.hasRemaining()) {
      long start = in.position();
      ByteReader entry = in.section(in.u32());
      if (!entry.hasRemaining()) {
        continue;
      }
      long position = entry.position();
      long id = entry.u32();
      if (id == (isLoaded ? 0 : DEBUG_COMMON_ID)) {
        commons.put(start, readCommon(entry));
      } else {
        Common common = commons.get(isLoaded ? position - id : id);
        if (common != null) {
          readDescription(entry, common, section.address());
        }
      }
    }
  }

  private static Common readCommon(ByteReader in) {
    int version = in.u8();
    String augmentation = in.string();
    if (version >= 4) {
      in.skip(2); // the sizes of an address and a segment selector
    }
    long codeFactor = in.uleb128();
    long dataFactor = in.sleb128();
    in.uleb128(); // the column of the return address, which is always the pc's
    boolean augmented = augmentation.startsWith("z");
    int encoding = ABSOLUTE_8_BYTES;
    if (augmented) {
      ByteReader data = in.section(in.uleb128());
      encoding = augmentation.startsWith("zR") ? data.u8() : encoding;
    }
    return new Common(codeFactor, dataFactor, encoding, augmented, in);
  }

  private void readDescription(ByteReader in, Common common, long sectionAddress) {
    int encoding = common.addressEncoding();
    long here = sectionAddress + in.position();
    long start =
        switch (encoding) {
          case ABSOLUTE_8_BYTES -> in.u64();
          case RELATIVE_4_BYTES -> here + in.i32();
          case RELATIVE_8_BYTES -> here + in.u64();
          default -> throw new FormatException("its addresses have an unknown encoding");
        };
    long length = encoding == RELATIVE_4_BYTES ? in.u32() : in.u64();
    if (common.augmented()) {
      in.skip(in.uleb128());
    }
    descriptions.put(start, new Description(start, start + length, common, in));
  }
}
