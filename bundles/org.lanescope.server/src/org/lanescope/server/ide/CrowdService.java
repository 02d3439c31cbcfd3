package org.lanescope.server.ide;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.lanescope.core.Dim3;
import org.lanescope.core.Dispatch;
import org.lanescope.core.DispatchId;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Wave;
import org.lanescope.core.WavePosition;
import org.lanescope.debugger.Inspector;
import org.lanescope.debugger.census.Census;
import org.lanescope.debugger.census.Selection;
import org.lanescope.debugger.census.Workgroups;
import org.lanescope.debugger.expression.Condition;
import org.lanescope.protocol.Arrangement;
import org.lanescope.protocol.CrowdRequests;
import org.lanescope.protocol.Overview;
import org.lanescope.protocol.WavePage;
import org.lanescope.protocol.WaveQuery;

/** Keeps the IDE's arrangement of the waves, and answers what depends on it. */
final class CrowdService {
  private final Supplier<Inspector> inspector;
  private Arrangement arrangement = Arrangement.PLAIN;

  CrowdService(Supplier<Inspector> inspector) {
    this.inspector = inspector;
  }

  void arrange(Arrangement wanted) {
    if (wanted.pinned().size() > Arrangement.MAX_PINNED) {
      throw new LanescopeException(
          "At most " + Arrangement.MAX_PINNED + " waves can be pinned. Unpin one first.");
    }
    if (!wanted.filter().condition().isEmpty()) {
      Condition.parse(wanted.filter().condition());
    }
    arrangement = wanted;
  }

  Overview overview() {
    return new Overviews(inspector.get(), arrangement).overview();
  }

  WavePage page(WaveQuery query) {
    Census census = inspector.get().census();
    Selection all = census.all();
    Selection matching = arrangement.filters() ? census.select(arrangement.filter()) : all;
    return WaveTable.page(
        all.members().size(), matching.members().stream().map(Overviews::row).toList(), query);
  }

  List<CrowdRequests.Mapped> workgroups(CrowdRequests.MapQuery query) {
    Inspector process = inspector.get();
    Optional<Wave> wave = Optional.ofNullable(query.wave()).map(process::wave);
    Optional<Dispatch> dispatch =
        wave.isEmpty()
            ? process.target().dispatches().stream().findFirst()
            : wave.flatMap(process.target()::dispatchOf).map(this::dispatch);
    if (wave.isPresent()) {
      wave.get().position().require("The wave's workgroup");
    }
    Dim3 home = wave.flatMap(it -> it.position().known()).map(WavePosition::workgroup).orElse(null);
    return dispatch.stream()
        .map(found -> new CrowdRequests.Mapped(new Workgroups(process).map(found), home))
        .toList();
  }

  Focus findWorkgroup(CrowdRequests.WorkgroupRef workgroup) {
    return new Workgroups(inspector.get())
        .focusOn(dispatch(workgroup.dispatch()), workgroup.position());
  }

  private Dispatch dispatch(DispatchId id) {
    return inspector.get().target().dispatches().stream()
        .filter(dispatch -> dispatch.id().equals(id))
        .findFirst()
        .orElseThrow(() -> new LanescopeException("Dispatch " + id + " is not under way."));
  }
}
