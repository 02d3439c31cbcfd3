package org.lanescope.server;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.core.Agent;
import org.lanescope.core.AgentId;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.Dispatch;
import org.lanescope.core.DispatchId;
import org.lanescope.core.Program;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.core.WavePosition;
import org.lanescope.debugger.Backend;

/**
 * Makes a node of several GPUs out of the simulator's one. The others hold copies of its waves as
 * they were at the first stop, and read their registers and memory from the originals.
 */
final class Node {
  private static final long IDS_PER_GPU = 1_000_000;

  private final int gpus;
  private final Map<WaveId, Wave> originals = new LinkedHashMap<>();
  private final Map<String, Integer> calls = new ConcurrentHashMap<>();

  Node(int gpus) {
    this.gpus = gpus;
  }

  /** How often the debugger has called this method of the target. */
  int calls(String method) {
    return calls.getOrDefault(method, 0);
  }

  Backend backend() {
    Backend plain = ConsoleDriver.SIMULATOR;
    return new Backend(
        plain.starter().andThen(this::widen),
        plain.kernels(),
        plain.opener(),
        plain.disassemblers(),
        plain.gpus());
  }

  private Program widen(Program program) {
    ControlledTarget one = program.target();
    Class<?>[] abilities =
        Stream.<Class<?>>iterate(one.getClass(), Objects::nonNull, Class::getSuperclass)
            .flatMap(type -> Stream.of(type.getInterfaces()))
            .distinct()
            .toArray(Class<?>[]::new);
    Object all = proxy(abilities, (_, method, given) -> answer(one, method, given));
    return (Program)
        proxy(
            new Class<?>[] {Program.class},
            (_, method, given) ->
                method.getName().equals("target") ? all : call(program, method, given));
  }

  private Object answer(ControlledTarget one, Method method, Object[] given) throws Throwable {
    calls.merge(method.getName(), 1, Integer::sum);
    return switch (method.getName()) {
      case "agents" -> onEachGpu(one.agents(), Node::copy);
      case "dispatches" -> onEachGpu(one.dispatches(), Node::copy);
      case "waves" -> waves(one);
      case "wave" -> wave(one, (WaveId) given[0]);
      case "dispatchOf" -> one.dispatchOf((Wave) given[0]);
      case "suspendAll" -> {
        one.suspendAll();
        if (gpus > 1 && originals.isEmpty()) {
          one.waves().forEach(wave -> originals.put(wave.id(), wave));
        }
        yield null;
      }
      default ->
          call(one, method, given == null ? null : Stream.of(given).map(Node::original).toArray());
    };
  }

  /** Like any target, each GPU makes its waves anew whenever it is asked. */
  private List<Wave> waves(ControlledTarget one) {
    List<Wave> all = new ArrayList<>(one.waves());
    for (int gpu = 2; gpu <= gpus; gpu++) {
      for (Wave wave : originals.values()) {
        all.add(copy(wave, gpu));
      }
    }
    return all;
  }

  private Optional<Wave> wave(ControlledTarget one, WaveId id) {
    int gpu = (int) (id.value() / IDS_PER_GPU) + 1;
    return gpu == 1
        ? one.wave(id)
        : Optional.ofNullable(originals.get(original(id))).map(wave -> copy(wave, gpu));
  }

  private <T> List<T> onEachGpu(List<T> items, BiFunction<T, Integer, T> copy) {
    return IntStream.rangeClosed(1, gpus)
        .boxed()
        .flatMap(gpu -> items.stream().map(item -> copy.apply(item, gpu)))
        .toList();
  }

  private static Agent copy(Agent agent, int gpu) {
    return new Agent(new AgentId(gpu), agent.name(), agent.architecture(), agent.ldsBanks());
  }

  private static Dispatch copy(Dispatch first, int gpu) {
    return new Dispatch(
        new DispatchId(gpu),
        first.queue(),
        new AgentId(gpu),
        first.kernelEntry(),
        first.workgroups(),
        first.workgroupSize(),
        first.ldsBytes());
  }

  private static Wave copy(Wave wave, int gpu) {
    return new Wave(
        new WaveId(wave.id().value() + (gpu - 1) * IDS_PER_GPU),
        new AgentId(gpu),
        wave.size(),
        wave.position()
            .map(
                at ->
                    new WavePosition(
                        new DispatchId(gpu), at.workgroup(), at.workgroupSize(), at.waveInGroup())),
        wave.state(),
        wave.reasons(),
        wave.fault(),
        wave.pc(),
        wave.exec());
  }

  private static Object original(Object argument) {
    return switch (argument) {
      case WaveId(long id) -> new WaveId(id % IDS_PER_GPU);
      case WaveLane(WaveId wave, int lane) -> new WaveLane((WaveId) original(wave), lane);
      case null, default -> argument;
    };
  }

  private static Object proxy(Class<?>[] types, InvocationHandler handler) {
    return Proxy.newProxyInstance(Node.class.getClassLoader(), types, handler);
  }

  private static Object call(Object receiver, Method method, Object[] given) throws Throwable {
    try {
      return method.invoke(receiver, given);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }
}
