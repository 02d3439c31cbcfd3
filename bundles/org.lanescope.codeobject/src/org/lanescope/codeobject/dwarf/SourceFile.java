package org.lanescope.codeobject.dwarf;

/**
 * A file that the compiler read.
 *
 * @param md5 of its contents then, in hexadecimal; empty if that was not recorded
 */
public record SourceFile(String path, String md5) {}
