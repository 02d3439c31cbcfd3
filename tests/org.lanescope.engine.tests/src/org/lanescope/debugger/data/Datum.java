package org.lanescope.debugger.data;

import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.lanescope.codeobject.dwarf.Variable;
import org.lanescope.codeobject.types.Struct;
import org.lanescope.codeobject.types.Type;
import org.lanescope.core.Address;
import org.lanescope.core.Bytes;
import org.lanescope.core.Reading;

/** Follows a path such as {@code box.self->cells[1]} by the types and the storage alone. */
record Datum(StackFrame frame, int lane, Type type, Storage storage) {
  private static final Pattern STEP = Pattern.compile("(\\.|->|\\[)?([\\w:]+)]?");

  /** The bytes in hexadecimal. */
  static Reading<String> read(StackFrame frame, int lane, String path) {
    Matcher step = STEP.matcher(path);
    Optional<Variable> variable =
        step.find() ? frame.scope().variable(step.group(2)) : Optional.empty();
    if (variable.isEmpty()) {
      return Reading.unavailable("there is no such variable");
    }
    Datum datum = new Datum(frame, lane, Type.VOID, Storage.of(Bytes.of(0, 0)));
    datum = datum.at(variable.get().type(), frame.locate(variable.get(), lane));
    while (step.find()) {
      datum =
          switch (step.group(1)) {
            case "[" -> datum.element(Integer.parseInt(step.group(2)));
            case "->" -> datum.element(0).member(step.group(2)).orElseThrow();
            default -> datum.member(step.group(2)).orElseThrow();
          };
    }
    return datum.storage.read((int) datum.type.size()).whole().map(HexFormat.of()::formatHex);
  }

  private Datum at(Type declared, Storage place) {
    Datum datum = new Datum(frame, lane, declared.underlying(), place);
    return datum.type instanceof Type.Pointer pointer && pointer.isReference()
        ? datum.element(0)
        : datum;
  }

  private Datum element(int index) {
    if (type instanceof Type.Array array) {
      return at(array.element(), storage.plus(index * array.element().size()));
    }
    Type.Pointer pointer = (Type.Pointer) type;
    long size = pointer.target().size();
    return at(
        pointer.target(),
        switch (storage.readUnsigned((int) pointer.size())) {
          case Reading.Known<Long>(Long address) ->
              frame.memory(new Address(pointer.space(), address + index * size), lane);
          case Reading.Unavailable<Long>(String reason) ->
              Storage.of(Bytes.unknown((int) size, reason));
        });
  }

  private Optional<Datum> member(String name) {
    Struct.Layout layout = ((Struct) type).layout();
    return Stream.concat(layout.members().stream(), layout.bases().stream())
        .flatMap(
            member -> {
              if (member.name().equals(name)) {
                return Stream.of(field(member));
              }
              boolean lendsMembers = member.name().isEmpty() || layout.bases().contains(member);
              return lendsMembers ? field(member).member(name).stream() : Stream.empty();
            })
        .findFirst();
  }

  private Datum field(Struct.Member member) {
    Storage start = storage.plus(member.offset());
    if (!member.isBitField()) {
      return at(member.type(), start);
    }
    int size = (int) member.type().size();
    int spare = Long.SIZE - member.bitSize();
    boolean signed = ((Type.Base) member.type().underlying()).encoding() == Type.Encoding.SIGNED;
    Reading<Long> bits =
        start
            .readUnsigned(Math.ceilDiv(member.bitOffset() + member.bitSize(), Byte.SIZE))
            .map(word -> word >>> member.bitOffset() << spare)
            .map(top -> signed ? top >> spare : top >>> spare);
    return at(
        member.type(),
        Storage.of(
            bits.known()
                .map(value -> Bytes.of(value, size))
                .orElse(Bytes.unknown(size, "unknown"))));
  }
}
