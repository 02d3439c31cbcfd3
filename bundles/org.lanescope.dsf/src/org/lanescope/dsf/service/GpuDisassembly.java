package org.lanescope.dsf.service;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.eclipse.cdt.dsf.concurrent.DataRequestMonitor;
import org.eclipse.cdt.dsf.debug.service.IDisassembly;
import org.eclipse.cdt.dsf.debug.service.IInstruction;
import org.eclipse.cdt.dsf.debug.service.IMixedInstruction;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.SourceLine;
import org.lanescope.dsf.EngineSession;
import org.lanescope.dsf.context.ProgramContext;
import org.lanescope.protocol.Engine;

/** Instructions by address, alone or under their source lines. */
public final class GpuDisassembly extends GpuService implements IDisassembly {
  private static final int MOST_BYTES = 1 << 20;

  /** A line's code is scattered in a kernel. On this refusal CDT's view asks by address. */
  private static final String BY_ADDRESS_ONLY = "GPU code is disassembled by address.";

  public GpuDisassembly(EngineSession gpu, ProgramContext program) {
    super(gpu, program, IDisassembly.class);
  }

  @Override
  public void getInstructions(
      IDisassemblyDMContext context,
      BigInteger start,
      BigInteger end,
      DataRequestMonitor<IInstruction[]> monitor) {
    Monitors.answer(monitor, () -> list(start, end).thenApply(GpuDisassembly::adapt));
  }

  @Override
  public void getMixedInstructions(
      IDisassemblyDMContext context,
      BigInteger start,
      BigInteger end,
      DataRequestMonitor<IMixedInstruction[]> monitor) {
    Monitors.answer(monitor, () -> list(start, end).thenApply(GpuDisassembly::byLine));
  }

  @Override
  public void getInstructions(
      IDisassemblyDMContext context,
      String file,
      int line,
      int count,
      DataRequestMonitor<IInstruction[]> monitor) {
    Monitors.unsupported(monitor, BY_ADDRESS_ONLY);
  }

  @Override
  public void getMixedInstructions(
      IDisassemblyDMContext context,
      String file,
      int line,
      int count,
      DataRequestMonitor<IMixedInstruction[]> monitor) {
    Monitors.unsupported(monitor, BY_ADDRESS_ONLY);
  }

  private CompletableFuture<List<GpuInstruction>> list(BigInteger start, BigInteger end) {
    BigInteger limit = end.min(start.add(BigInteger.valueOf(MOST_BYTES)));
    return gpu.engine()
        .disassemble(new Engine.CodeRange(start.longValue(), limit.longValue()))
        .thenApply(
            listed -> {
              if (listed.isEmpty()) {
                throw new LanescopeException("No GPU code is known here.");
              }
              return GpuInstruction.of(listed);
            });
  }

  private static IInstruction[] adapt(List<GpuInstruction> listed) {
    return listed.toArray(IInstruction[]::new);
  }

  private static IMixedInstruction[] byLine(List<GpuInstruction> listed) {
    List<IMixedInstruction> runs = new ArrayList<>();
    int first = 0;
    for (int next = 1; next <= listed.size(); next++) {
      SourceLine line = listed.get(first).line();
      if (next == listed.size() || !Objects.equals(line, listed.get(next).line())) {
        runs.add(new LineRun(line, listed.subList(first, next)));
        first = next;
      }
    }
    return runs.toArray(IMixedInstruction[]::new);
  }

  /** Neighbouring instructions of one line, or of none. */
  private record LineRun(@Nullable SourceLine line, List<GpuInstruction> listed)
      implements IMixedInstruction {
    @Override
    public @Nullable String getFileName() {
      return line == null ? null : line.file();
    }

    @Override
    public int getLineNumber() {
      return line == null ? 0 : line.line();
    }

    @Override
    public IInstruction[] getInstructions() {
      return adapt(listed);
    }
  }
}
