package org.lanescope.snapshot;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.lanescope.core.Agent;
import org.lanescope.core.AgentId;
import org.lanescope.core.Architecture;
import org.lanescope.core.Dim3;
import org.lanescope.core.Dispatch;
import org.lanescope.core.DispatchId;
import org.lanescope.core.GpuFault;
import org.lanescope.core.Queue;
import org.lanescope.core.QueueId;
import org.lanescope.core.Reading;
import org.lanescope.core.StopReason;
import org.lanescope.snapshot.model.SavedAgent;
import org.lanescope.snapshot.model.SavedDispatch;
import org.lanescope.snapshot.model.SavedFault;
import org.lanescope.snapshot.model.SavedNumber;
import org.lanescope.snapshot.model.SavedQueue;
import org.lanescope.snapshot.model.SavedTriple;
import org.lanescope.snapshot.model.SnapshotFactory;

/** Converts the small values of the vocabulary to the model, and back. */
final class Values {
  static final SnapshotFactory NEW = SnapshotFactory.eINSTANCE;

  private Values() {}

  static SavedTriple save(Dim3 value) {
    SavedTriple saved = NEW.createSavedTriple();
    saved.setX(value.x());
    saved.setY(value.y());
    saved.setZ(value.z());
    return saved;
  }

  static Dim3 load(SavedTriple saved) {
    return new Dim3(saved.getX(), saved.getY(), saved.getZ());
  }

  static SavedNumber save(Reading<Long> reading) {
    SavedNumber saved = NEW.createSavedNumber();
    switch (reading) {
      case Reading.Known<Long>(Long value) -> saved.setValue(value);
      case Reading.Unavailable<Long>(String reason) -> saved.setUnavailable(reason);
    }
    return saved;
  }

  static Reading<Long> load(SavedNumber saved) {
    return saved.getUnavailable() == null
        ? Reading.of(saved.getValue())
        : Reading.unavailable(saved.getUnavailable());
  }

  static List<String> names(Set<StopReason> reasons) {
    return reasons.stream().sorted().map(StopReason::name).toList();
  }

  static Set<StopReason> reasons(List<String> names) {
    return names.stream().map(StopReason::valueOf).collect(Collectors.toUnmodifiableSet());
  }

  static SavedAgent save(Agent agent) {
    SavedAgent saved = NEW.createSavedAgent();
    saved.setId(agent.id().value());
    saved.setName(agent.name());
    saved.setArchitecture(agent.architecture().name());
    saved.setLdsBanks(agent.ldsBanks());
    return saved;
  }

  static Agent load(SavedAgent saved) {
    return new Agent(
        new AgentId(saved.getId()),
        Objects.requireNonNull(saved.getName()),
        Architecture.ofTargetId(saved.getArchitecture()),
        saved.getLdsBanks());
  }

  static SavedQueue save(Queue queue) {
    SavedQueue saved = NEW.createSavedQueue();
    saved.setId(queue.id().value());
    saved.setAgent(queue.agent().value());
    return saved;
  }

  static Queue load(SavedQueue saved) {
    return new Queue(new QueueId(saved.getId()), new AgentId(saved.getAgent()));
  }

  static SavedDispatch save(Dispatch dispatch) {
    SavedDispatch saved = NEW.createSavedDispatch();
    saved.setId(dispatch.id().value());
    saved.setQueue(dispatch.queue().value());
    saved.setAgent(dispatch.agent().value());
    saved.setKernelEntry(dispatch.kernelEntry());
    saved.setWorkgroups(save(dispatch.workgroups()));
    saved.setWorkgroupSize(save(dispatch.workgroupSize()));
    saved.setLdsBytes(dispatch.ldsBytes());
    return saved;
  }

  static Dispatch load(SavedDispatch saved) {
    return new Dispatch(
        new DispatchId(saved.getId()),
        new QueueId(saved.getQueue()),
        new AgentId(saved.getAgent()),
        saved.getKernelEntry(),
        load(saved.getWorkgroups()),
        load(saved.getWorkgroupSize()),
        saved.getLdsBytes());
  }

  static SavedFault save(GpuFault fault) {
    SavedFault saved = NEW.createSavedFault();
    saved.setReason(fault.reason());
    saved.setAddress(fault.address());
    saved.setNode(fault.node());
    saved.setKernel(fault.kernel());
    saved.getDetails().addAll(fault.details());
    return saved;
  }

  static GpuFault load(SavedFault saved) {
    return new GpuFault(
        Objects.requireNonNull(saved.getReason()),
        saved.getAddress(),
        saved.getNode(),
        saved.getKernel(),
        List.copyOf(saved.getDetails()));
  }
}
