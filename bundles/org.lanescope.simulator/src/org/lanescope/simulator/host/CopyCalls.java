package org.lanescope.simulator.host;

import java.util.List;
import java.util.function.Function;
import org.lanescope.core.Allocation;

/** Copying and filling memory and variables. */
final class CopyCalls {
  /** Where a structure that is passed by value starts: on the stack, after the registers. */
  private static final int BY_VALUE = 6;

  private final Connection connection;
  private final Devices devices;
  private final Transfers transfers;
  private final Streams streams;
  private final Registrations registrations;

  CopyCalls(
      Connection connection,
      Devices devices,
      Transfers transfers,
      Streams streams,
      Registrations registrations) {
    this.connection = connection;
    this.devices = devices;
    this.transfers = transfers;
    this.streams = streams;
    this.registrations = registrations;
  }

  void addTo(CallTable table) {
    add(table, "hipMemcpy", 4, this::copyWithDirection);
    table.add(
        call -> streams.submit(call, streams.of(call, 4), copyWithDirection(call)),
        "hipMemcpyWithStream");
    for (String name : List.of("hipMemcpyHtoD", "hipMemcpyDtoH", "hipMemcpyDtoD")) {
      add(table, name, 3, this::copy);
    }
    add(table, "hipMemcpyPeer", 5, this::copyBetweenGpus);
    add(table, "hipMemcpy2D", 7, this::copyRows);
    add(table, "hipMemcpy3D", 1, call -> transfers.copyDescribedAt(call.pointer(0)));
    add(table, "hipMemset", 3, call -> fill(call, Byte.BYTES));
    add(table, "hipMemsetD8", 3, call -> fill(call, Byte.BYTES));
    add(table, "hipMemsetD16", 3, call -> fill(call, Short.BYTES));
    add(table, "hipMemsetD32", 3, call -> fill(call, Integer.BYTES));
    add(table, "hipMemset2D", 5, this::fillRows);
    add(table, "hipMemset3D", 1, this::fillSlices);
    addVariables(table);
  }

  private void addVariables(CallTable table) {
    add(
        table,
        "hipMemcpyToSymbol",
        5,
        call -> transfers.copy(inVariable(call, 0), call.word(1), call.word(2)));
    add(
        table,
        "hipMemcpyFromSymbol",
        5,
        call -> transfers.copy(call.word(0), inVariable(call, 1), call.word(2)));
    table.add(
        call -> connection.writeLong(call.pointer(0), variable(call, 1).address()),
        "hipGetSymbolAddress");
    table.add(
        call -> connection.writeLong(call.pointer(0), variable(call, 1).size()),
        "hipGetSymbolSize");
  }

  /** Adds a function and its asynchronous form, which has a stream as one more argument. */
  private void add(CallTable table, String name, int streamIndex, Function<Call, Work> work) {
    table.add(call -> streams.submit(call, streams.legacy(call), work.apply(call)), name);
    table.add(
        call -> streams.submit(call, streams.of(call, streamIndex), work.apply(call)),
        name + "Async");
  }

  private Work copy(Call call) {
    return transfers.copy(call.word(0), call.word(1), call.word(2));
  }

  private Work copyWithDirection(Call call) {
    Transfers.checkDirection(call.integer(3));
    return copy(call);
  }

  private Work copyBetweenGpus(Call call) {
    devices.ordinal(call, 1);
    devices.ordinal(call, 3);
    return transfers.copy(call.word(0), call.word(2), call.word(4));
  }

  private Work copyRows(Call call) {
    Transfers.checkDirection(call.integer(6));
    return transfers.copy(
        Pitched.rows(call.word(0), call.word(1)),
        Pitched.rows(call.word(2), call.word(3)),
        new Pitched.Extent(call.word(4), call.word(5), 1));
  }

  private Work fill(Call call, int valueBytes) {
    return transfers.fill(call.word(0), call.word(2), call.integer(1), valueBytes);
  }

  private Work fillRows(Call call) {
    return transfers.fill(
        Pitched.rows(call.word(0), call.word(1)),
        new Pitched.Extent(call.word(3), call.word(4), 1),
        call.integer(2),
        Byte.BYTES);
  }

  /** The stack has a {@code hipPitchedPtr} of four words, then a {@code hipExtent}. */
  private Work fillSlices(Call call) {
    int extent = BY_VALUE + 4;
    return transfers.fill(
        Pitched.slices(call.word(BY_VALUE), call.word(BY_VALUE + 1), call.word(BY_VALUE + 3)),
        new Pitched.Extent(call.word(extent), call.word(extent + 1), call.word(extent + 2)),
        call.integer(0),
        Byte.BYTES);
  }

  private Allocation variable(Call call, int index) {
    return registrations.variable(call.word(index), devices.current(call));
  }

  /** The address for a copy whose third and fourth arguments are a size and an offset. */
  private long inVariable(Call call, int symbolIndex) {
    Allocation variable = variable(call, symbolIndex);
    long size = call.word(2);
    long offset = call.word(3);
    if (size < 0 || offset < 0 || size > variable.size() - offset) {
      throw HipError.INVALID_VALUE.because(
          "%d bytes at offset %d do not fit %s, which has %d."
              .formatted(size, offset, variable.label(), variable.size()));
    }
    return variable.address() + offset;
  }
}
