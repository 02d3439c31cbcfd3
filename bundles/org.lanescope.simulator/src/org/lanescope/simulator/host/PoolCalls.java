package org.lanescope.simulator.host;

import java.util.HashMap;
import java.util.Map;

/** Memory pools. They keep their settings, and no memory: what is freed is gone at once. */
final class PoolCalls {
  private static final int FIRST_POLICY = 1;
  private static final int RELEASE_THRESHOLD = 4;

  /** Its values by {@code hipMemPoolAttr}. */
  private record Pool(Map<Integer, byte[]> settings) {}

  private final Connection connection;
  private final Devices devices;
  private final Handles<Pool> pools = new Handles<>(Handles.Kind.POOL);
  private final Map<Integer, Long> defaultPools = new HashMap<>();
  private final Map<Integer, Long> chosenPools = new HashMap<>();

  PoolCalls(Connection connection, Devices devices) {
    this.connection = connection;
    this.devices = devices;
  }

  void addTo(CallTable table) {
    table.add(call -> connection.writeLong(call.pointer(0), create()), "hipMemPoolCreate");
    table.add(this::destroy, "hipMemPoolDestroy");
    table.add(
        call -> connection.writeLong(call.pointer(0), defaultPool(devices.ordinal(call, 1))),
        "hipDeviceGetDefaultMemPool");
    table.add(this::giveChosen, "hipDeviceGetMemPool");
    table.add(this::choose, "hipDeviceSetMemPool");
    table.add(this::set, "hipMemPoolSetAttribute");
    table.add(this::get, "hipMemPoolGetAttribute");
    table.add(call -> pools.get(call.word(0)), "hipMemPoolTrimTo", "hipMemPoolSetAccess");
  }

  private long create() {
    Map<Integer, byte[]> settings = new HashMap<>();
    for (int policy = FIRST_POLICY; policy < RELEASE_THRESHOLD; policy++) {
      settings.put(policy, Connection.buffer(Integer.BYTES).putInt(1).array());
    }
    settings.put(RELEASE_THRESHOLD, new byte[Long.BYTES]);
    return pools.add(new Pool(settings));
  }

  private void destroy(Call call) {
    if (defaultPools.containsValue(call.word(0))) {
      throw HipError.INVALID_VALUE.because("A default pool cannot be destroyed.");
    }
    pools.remove(call.word(0));
    chosenPools.values().removeIf(handle -> handle == call.word(0));
  }

  private long defaultPool(int gpu) {
    return defaultPools.computeIfAbsent(gpu, _ -> create());
  }

  private void giveChosen(Call call) {
    int gpu = devices.ordinal(call, 1);
    connection.writeLong(call.pointer(0), chosenPools.getOrDefault(gpu, defaultPool(gpu)));
  }

  private void choose(Call call) {
    pools.get(call.word(1));
    chosenPools.put(devices.ordinal(call, 0), call.word(1));
  }

  private void set(Call call) {
    byte[] setting = setting(call);
    connection.read(call.pointer(2), setting.length).get(setting);
  }

  private void get(Call call) {
    connection.write(call.pointer(2), setting(call));
  }

  private byte[] setting(Call call) {
    byte[] setting = pools.get(call.word(0)).settings().get(call.integer(1));
    if (setting == null) {
      throw CallTable.notProvided(call.name() + " for a pool's statistics");
    }
    return setting;
  }
}
