package org.lanescope.codeobject;

import java.util.List;
import java.util.Map;
import org.lanescope.codeobject.binary.FormatException;
import org.lanescope.codeobject.elf.ElfFile;
import org.lanescope.codeobject.elf.Symbol;

/** Joins each kernel's metadata with its descriptor. */
final class KernelReader {
  private static final String NOTE_OWNER = "AMDGPU";
  private static final int METADATA_NOTE = 32;
  private static final int MAX_KERNARG_BYTES = 1 << 20;

  private KernelReader() {}

  static List<Kernel> read(ElfFile elf, Map<String, Symbol> symbols) {
    return elf.notes().stream()
        .filter(note -> note.owner().equals(NOTE_OWNER) && note.type() == METADATA_NOTE)
        .flatMap(note -> MetadataMap.parse(note.bytes()).maps("amdhsa.kernels").stream())
        .map(metadata -> kernel(metadata, descriptor(elf, symbols, metadata.text(".symbol"))))
        .toList();
  }

  private static KernelDescriptor descriptor(
      ElfFile elf, Map<String, Symbol> symbols, String name) {
    String subject = "the kernel descriptor " + name;
    Symbol symbol = symbols.get(name);
    if (symbol == null) {
      throw new FormatException(subject + " is missing");
    }
    return KernelDescriptor.read(symbol.address(), elf.readerAt(subject, symbol.address()));
  }

  private static Kernel kernel(MetadataMap metadata, KernelDescriptor descriptor) {
    int kernargSize = metadata.size(".kernarg_segment_size");
    if (kernargSize > MAX_KERNARG_BYTES) {
      throw new FormatException("a kernel's arguments take more than the limit of 1 MiB");
    }
    int waveSize = metadata.size(".wavefront_size");
    if (waveSize != 32 && waveSize != 64) {
      throw new FormatException("a kernel has a wave size of " + waveSize);
    }
    return new Kernel(
        metadata.text(".name"),
        descriptor,
        metadata.maps(".args").stream().map(each -> argument(each, kernargSize)).toList(),
        kernargSize,
        metadata.size(".kernarg_segment_align"),
        metadata.size(".group_segment_fixed_size"),
        metadata.size(".private_segment_fixed_size"),
        waveSize,
        metadata.size(".max_flat_workgroup_size"),
        metadata.size(".sgpr_count"),
        metadata.size(".vgpr_count"),
        metadata.sizeOrZero(".agpr_count"),
        metadata.flag(".uses_dynamic_stack"));
  }

  private static KernelArgument argument(MetadataMap metadata, int kernargSize) {
    int offset = metadata.size(".offset");
    int size = metadata.size(".size");
    if (size > kernargSize - offset) {
      throw new FormatException("a kernel argument lies outside the argument buffer");
    }
    String kind = metadata.text(".value_kind");
    if ((kind.equals("global_buffer") && size != Long.BYTES)
        || (kind.equals("dynamic_shared_pointer") && size != Integer.BYTES)) {
      throw new FormatException("a kernel has a pointer of " + size + " bytes as an argument");
    }
    return new KernelArgument(
        offset, size, kind, metadata.textOrNull(".name"), metadata.textOrNull(".type_name"));
  }
}
