package org.lanescope.report.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.codeobject.MangledNames;
import org.lanescope.core.CodeExcerpt;
import org.lanescope.core.DecodedInstruction;
import org.lanescope.core.Disassembler;
import org.lanescope.core.InstructionKind;
import org.lanescope.core.ListedInstruction;
import org.lanescope.corefile.driver.CodeObjectUri;

/** Compares a code object with what a log printed of one, so that no other lends its lines. */
record CodeCheck(Excerpt.Load load, List<CodeExcerpt> excerpts, Disassembler.Provider decoders) {
  private static final Pattern OPERAND =
      Pattern.compile(
          "(?<![\\w.])(?:[vsa]\\d+|[vsa]\\[\\d+:\\d+]|(-?)(0x\\p{XDigit}{1,8}|[1-9]\\d{0,9}))(?![\\w.])");

  /** Register halves, and the fields that newer versions name and older ones give as a number. */
  private static final Pattern BY_VERSION =
      Pattern.compile(
          "\\.[lh]\\b| op_sel:\\[[01,]+]|(?<=^s_wait_alu|^s_waitcnt_depctr) .*|hwreg\\([^,)]*");

  /** How well a code object fits, worst first. */
  enum Fit {
    NONE,
    /** Its sizes and functions fit, but no decoder here knows its instructions. */
    LAYOUT,
    INSTRUCTIONS
  }

  Fit fit(CodeObject object) {
    long span =
        object.segments().stream()
            .mapToLong(each -> each.address() + each.memorySize())
            .max()
            .orElse(0);
    if (span != load.size()
        || fileSize() != 0 && fileSize() != object.image().byteSize()
        || !excerpts.stream().allMatch(excerpt -> hasFunction(object, excerpt))) {
      return Fit.NONE;
    }
    Optional<Disassembler> decoder = decoders.of(object.architecture(), object.waveSize());
    if (decoder.isEmpty()) {
      return Fit.LAYOUT;
    }
    return excerpts.stream()
            .flatMap(excerpt -> excerpt.instructions().stream())
            .allMatch(printed -> hasInstruction(object, decoder.get(), printed))
        ? Fit.INSTRUCTIONS
        : Fit.NONE;
  }

  /** 0 if the URI does not say. */
  long fileSize() {
    return CodeObjectUri.parse(load.uri())
        .map(
            uri ->
                switch (uri) {
                  case CodeObjectUri.InFile file -> file.size();
                  case CodeObjectUri.InMemory memory -> memory.size();
                })
        .orElse(0L);
  }

  private boolean hasFunction(CodeObject object, CodeExcerpt excerpt) {
    Long start = excerpt.functionStart();
    return start == null
        || object.functions().stream()
            .anyMatch(
                symbol ->
                    symbol.address() == start - load.start()
                        && symbol.contains(excerpt.pc() - load.start())
                        && mayBeNamed(symbol.name(), excerpt.function()));
  }

  /** The agent demangles any name that it can, so that a function {@code f} prints as "float". */
  private static boolean mayBeNamed(String symbol, @Nullable String printed) {
    String plain = MangledNames.plainName(symbol).replaceFirst("[<(\\[].*", "");
    return printed == null
        || plain.startsWith("_Z")
        || plain.length() <= 2
        || printed.contains(plain);
  }

  private boolean hasInstruction(
      CodeObject object, Disassembler decoder, ListedInstruction printed) {
    byte[] code =
        LoggedCode.bytesAt(
            object, printed.address() - load.start(), Disassembler.MAX_INSTRUCTION_BYTES);
    if (code.length < Integer.BYTES) {
      return false;
    }
    DecodedInstruction decoded = decoder.decode(code, 0, printed.address());
    return decoded.kind() == InstructionKind.UNKNOWN
        || maySpellTheSame(decoded.text(), printed.text());
  }

  /** Whether two versions of LLVM may have printed these for one instruction. */
  static boolean maySpellTheSame(String one, String other) {
    return essence(one).equals(essence(other));
  }

  /** The name, registers and numbers: what every version of LLVM spells alike, or nearly. */
  private static List<String> essence(String text) {
    String[] parts = BY_VERSION.matcher(text).replaceAll("").split(" ", 2);
    List<String> essence = new ArrayList<>(List.of(parts[0].replaceFirst("_e(32|64)$", "")));
    for (Matcher operand = OPERAND.matcher(parts[parts.length - 1]); operand.find(); ) {
      String word =
          operand.group(2) == null
              ? operand.group()
              : Integer.toString(Long.decode(operand.group()).intValue());
      if (!word.equals("0")) {
        essence.add(word);
      }
    }
    return essence;
  }
}
