package org.lanescope.debugger.data;

import java.util.List;
import org.lanescope.codeobject.location.Location;
import org.lanescope.codeobject.location.Space;
import org.lanescope.core.Address;
import org.lanescope.core.Bytes;
import org.lanescope.core.Reading;
import org.lanescope.debugger.unwind.CallFrame;

/** A location as one lane of a frame sees it. */
record FrameStorage(CallFrame frame, int lane, Location location) implements Storage {
  @Override
  public Storage plus(long bytes) {
    return bytes == 0 ? this : new FrameStorage(frame, lane, location.plus(bytes));
  }

  @Override
  public Bytes read(int length) {
    return frame.machine(lane).read(location, length);
  }

  @Override
  public Reading<Address> address() {
    return switch (location) {
      case Location.Memory(Space space, long address, int bit)
          when bit == 0 && space != Space.PRIVATE_WAVE ->
          Reading.of(new Address(space.addressSpace(), address));
      default -> Reading.unavailable(whyNoAddress(location.leaves(1)));
    };
  }

  private static String whyNoAddress(List<Location.Part> leaves) {
    return switch (leaves.getFirst().location()) {
      case Location.InRegister held -> "it is in register " + held.register();
      case Location.Undefined(String reason) -> reason;
      case Location.Implicit _ -> "it is a value that is not stored";
      case Location.Memory _, Location.Composite _ -> "it is stored in pieces";
    };
  }

  @Override
  public void write(byte[] bytes, StateWriter writer) {
    new Assignment(frame, lane, writer).write(location, bytes);
  }
}
