package org.lanescope.server.ide;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.lanescope.core.Allocation;
import org.lanescope.core.AllocationTracking;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.Completions;
import org.lanescope.core.Focus;
import org.lanescope.core.LaneTable;
import org.lanescope.core.LdsAccess;
import org.lanescope.core.LineOccupancy;
import org.lanescope.core.ListedInstruction;
import org.lanescope.core.MemoryBlock;
import org.lanescope.core.SharedVariable;
import org.lanescope.core.Variable;
import org.lanescope.core.Whereabouts;
import org.lanescope.core.WorkItem;
import org.lanescope.debugger.Debugger;
import org.lanescope.debugger.Inspector;
import org.lanescope.debugger.WorkItems;
import org.lanescope.debugger.code.Resolution;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.Masks;
import org.lanescope.protocol.WaveDetail;
import org.lanescope.protocol.WaveRegisters;

/** The part of {@link EngineService} that answers for waves, memory, code and values. */
interface InspectionService extends Engine {
  Debugger debugger();

  ValueService values();

  default Inspector inspector() {
    return debugger().inspector();
  }

  default WaveViews views() {
    return new WaveViews(inspector());
  }

  @Override
  default CompletableFuture<Whereabouts> findWorkItem(WorkItem item) {
    return completedFuture(new WorkItems(inspector()).find(item));
  }

  @Override
  default CompletableFuture<List<LineOccupancy>> occupancy(WaveRef wave) {
    Inspector inspector = inspector();
    return completedFuture(
        new WorkItems(inspector).atLineOf(inspector.wave(wave.id())).stream().toList());
  }

  @Override
  default CompletableFuture<WaveDetail> wave(WaveRef wave) {
    return completedFuture(views().detail(wave.id()));
  }

  @Override
  default CompletableFuture<WaveRegisters> registers(WaveRef wave) {
    return completedFuture(views().registers(wave.id()));
  }

  @Override
  default CompletableFuture<List<WaveRegisters.Scalar>> frameRegisters(Focus focus) {
    return completedFuture(views().registers(focus));
  }

  @Override
  default CompletableFuture<List<SharedVariable>> sharedVariables(WaveRef wave) {
    return completedFuture(views().sharedVariables(wave.id()));
  }

  @Override
  default CompletableFuture<List<LdsAccess>> ldsAccess(WaveRef wave) {
    return completedFuture(views().ldsAccess(wave.id()));
  }

  @Override
  default CompletableFuture<Masks> masks(MaskQuery query) {
    return completedFuture(views().masks(query.wave(), query.register()));
  }

  @Override
  default CompletableFuture<MemoryBlock> readMemory(MemoryRead read) {
    return completedFuture(inspector().readMemory(read.scope(), read.start(), read.length()));
  }

  @Override
  default CompletableFuture<List<Allocation>> allocations() {
    return completedFuture(
        inspector().target() instanceof AllocationTracking tracking
            ? tracking.allocations()
            : List.of());
  }

  @Override
  default CompletableFuture<List<ListedInstruction>> disassemble(CodeRange range) {
    return completedFuture(inspector().code().disassemble(range.start(), range.end()));
  }

  @Override
  default CompletableFuture<List<CodeLocation>> locate(BreakpointRequest request) {
    return completedFuture(
        debugger().breakpoints().locate(request.site()).sites().stream()
            .map(Resolution.Site::location)
            .toList());
  }

  @Override
  default CompletableFuture<Evaluated> evaluate(Evaluation evaluation) {
    return completedFuture(values().evaluate(evaluation));
  }

  @Override
  default CompletableFuture<List<Variable>> variables(FrameQuery query) {
    return completedFuture(values().variables(query));
  }

  @Override
  default CompletableFuture<Variable> inspect(ValueQuery query) {
    return completedFuture(values().inspect(query));
  }

  @Override
  default CompletableFuture<List<Variable>> children(ChildQuery query) {
    return completedFuture(values().children(query));
  }

  @Override
  default CompletableFuture<Variable> assign(Assignment assignment) {
    return completedFuture(values().assign(assignment));
  }

  @Override
  default CompletableFuture<LaneTable> acrossLanes(LaneQuery query) {
    return completedFuture(values().acrossLanes(query));
  }

  @Override
  default CompletableFuture<CommandOutput> command(CommandLine line) {
    return completedFuture(values().command(line));
  }

  @Override
  default CompletableFuture<Completions> complete(CommandLine line) {
    return completedFuture(values().complete(line));
  }
}
