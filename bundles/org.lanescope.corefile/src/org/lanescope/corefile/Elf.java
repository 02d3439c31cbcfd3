package org.lanescope.corefile;

/** The numbers of the ELF format that cores use. */
final class Elf {
  static final int HEADER_BYTES = 64;
  static final int PROGRAM_HEADER_BYTES = 56;
  static final int SECTION_HEADER_BYTES = 64;
  static final int TYPE_CORE = 4;
  static final int LOAD = 1;
  static final int NOTE = 4;

  /** In place of the number of segments, which is then in the first section's header. */
  static final int MANY_SEGMENTS = 0xffff;

  static final int SECTION_INFO = 44;

  private Elf() {}
}
