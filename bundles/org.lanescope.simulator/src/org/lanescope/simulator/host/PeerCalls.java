package org.lanescope.simulator.host;

import java.util.HashSet;
import java.util.Set;

/** Access between GPUs. Every GPU can reach every other's memory, whether it has asked or not. */
final class PeerCalls {
  private static final int ACCESS_ATTRIBUTE = 1;
  private static final int ATOMICS_ATTRIBUTE = 2;
  private static final int LAST_ATTRIBUTE = 3;

  private record Link(int from, int to) {}

  private final Connection connection;
  private final Devices devices;
  private final Set<Link> enabled = new HashSet<>();

  PeerCalls(Connection connection, Devices devices) {
    this.connection = connection;
    this.devices = devices;
  }

  void addTo(CallTable table) {
    table.add(this::canAccess, "hipDeviceCanAccessPeer");
    table.add(this::enable, "hipDeviceEnablePeerAccess");
    table.add(this::disable, "hipDeviceDisablePeerAccess");
    table.add(this::attribute, "hipDeviceGetP2PAttribute");
  }

  private void canAccess(Call call) {
    boolean differ = devices.ordinal(call, 1) != devices.ordinal(call, 2);
    connection.writeInt(call.pointer(0), differ ? 1 : 0);
  }

  private void enable(Call call) {
    if (call.integer(1) != 0) {
      throw HipError.INVALID_VALUE.because("The flags must be 0.");
    }
    if (!enabled.add(link(devices.current(call), devices.ordinal(call, 0)))) {
      throw HipError.PEER_ACCESS_ALREADY_ENABLED.because("It was called twice for this peer.");
    }
  }

  private void disable(Call call) {
    if (!enabled.remove(link(devices.current(call), devices.ordinal(call, 0)))) {
      throw HipError.PEER_ACCESS_NOT_ENABLED.because("Access to this peer was never enabled.");
    }
  }

  private void attribute(Call call) {
    link(devices.ordinal(call, 2), devices.ordinal(call, 3));
    if (call.unsigned(1) > LAST_ATTRIBUTE) {
      throw HipError.INVALID_VALUE.because("There is no such attribute.");
    }
    boolean supported = call.integer(1) == ACCESS_ATTRIBUTE || call.integer(1) == ATOMICS_ATTRIBUTE;
    connection.writeInt(call.pointer(0), supported ? 1 : 0);
  }

  private static Link link(int from, int to) {
    if (from == to) {
      throw HipError.INVALID_DEVICE.because("A GPU is not its own peer.");
    }
    return new Link(from, to);
  }
}
