package org.lanescope.dsf.memory;

import java.math.BigInteger;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.regex.Pattern;
import org.eclipse.cdt.debug.core.CDIDebugModel;
import org.eclipse.cdt.debug.core.model.provisional.IMemorySpaceAwareMemoryBlock;
import org.eclipse.cdt.debug.core.model.provisional.IMemorySpaceAwareMemoryBlockRetrieval;
import org.eclipse.cdt.dsf.concurrent.DataRequestMonitor;
import org.eclipse.cdt.dsf.concurrent.ImmediateDataRequestMonitor;
import org.eclipse.cdt.dsf.concurrent.Query;
import org.eclipse.cdt.dsf.datamodel.IDMContext;
import org.eclipse.cdt.dsf.debug.model.DsfMemoryBlockRetrieval;
import org.eclipse.cdt.dsf.debug.service.IMemorySpaces;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.DebugEvent;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.IMemoryBlockManager;
import org.eclipse.debug.core.model.IMemoryBlockExtension;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.AddressSpace;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.service.GpuExpressions;
import org.lanescope.dsf.service.GpuMemory;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.Wire;

/** Opens blocks at addresses such as {@code local#0x40} or {@code $s4 + 16}. */
public final class GpuMemoryRetrieval extends DsfMemoryBlockRetrieval
    implements IMemorySpaceAwareMemoryBlockRetrieval {
  private static final Pattern HEX = Pattern.compile("0x\\p{XDigit}{1,16}");

  private final ILaunch launch;
  private final GpuSession gpu;
  private final GpuMemory memory;
  private final GpuExpressions expressions;

  public GpuMemoryRetrieval(
      ILaunch launch, GpuSession gpu, GpuMemory memory, GpuExpressions expressions)
      throws DebugException {
    super(
        CDIDebugModel.getPluginIdentifier(), launch.getLaunchConfiguration(), memory.getSession());
    this.launch = launch;
    this.gpu = gpu;
    this.memory = memory;
    this.expressions = expressions;
    gpu.addListener(
        change -> {
          if (change == GpuSession.Change.ENDED) {
            closeBlocks();
          }
        });
  }

  /** Both memory views drop their tabs when they hear that the retrieval has ended. */
  private void closeBlocks() {
    DebugPlugin debug = DebugPlugin.getDefault();
    if (debug != null) {
      debug.fireDebugEventSet(new DebugEvent[] {new DebugEvent(this, DebugEvent.TERMINATE)});
      IMemoryBlockManager blocks = debug.getMemoryBlockManager();
      debug.asyncExec(() -> blocks.removeMemoryBlocks(blocks.getMemoryBlocks(this)));
    }
  }

  @Override
  public ILaunch getLaunch() {
    return launch;
  }

  @Override
  public int getAddressSize() {
    return Long.BYTES;
  }

  @Override
  public IMemoryBlockExtension getExtendedMemoryBlock(String expression, Object context)
      throws DebugException {
    return getMemoryBlock(expression, context, null);
  }

  /** A space that the expression names wins over the chosen one. */
  @Override
  public IMemorySpaceAwareMemoryBlock getMemoryBlock(
      String expression, Object context, @Nullable String chosenSpace) throws DebugException {
    AddressSpace space =
        Optional.ofNullable(chosenSpace)
            .flatMap(AddressSpace::labelled)
            .orElse(AddressSpace.GLOBAL);
    // The Memory Browser calls on the UI thread, so a plain address is not sent to the engine.
    if (HEX.matcher(expression).matches()) {
      return open(expression, space, new BigInteger(expression.substring(2), 16));
    }
    Engine.Evaluated value = evaluate(expression, Adapters.adapt(context, IDMContext.class));
    return open(
        expression,
        Objects.requireNonNullElse(value.space(), space),
        new BigInteger(Long.toUnsignedString(value.bits())));
  }

  private GpuMemoryBlock open(String expression, AddressSpace space, BigInteger address) {
    return new GpuMemoryBlock(this, gpu, memory.contextOf(space), expression, address);
  }

  private Engine.Evaluated evaluate(String expression, IDMContext context) throws DebugException {
    var query =
        new Query<Engine.Evaluated>() {
          @Override
          protected void execute(DataRequestMonitor<Engine.Evaluated> monitor) {
            expressions.evaluate(context, expression, monitor);
          }
        };
    try {
      getExecutor().execute(query);
      return query.get();
    } catch (ExecutionException | RejectedExecutionException e) {
      throw explained(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw explained(e);
    }
  }

  static DebugException explained(Throwable failure) {
    return new DebugException(Status.error(Wire.messageOf(failure)));
  }

  @Override
  public void getMemorySpaces(Object context, GetMemorySpacesRequest request) {
    memory.getMemorySpaces(
        Adapters.adapt(context, IDMContext.class),
        new ImmediateDataRequestMonitor<String[]>() {
          @Override
          protected void handleCompleted() {
            request.setMemorySpaces(getData());
            request.done();
          }
        });
  }

  @Override
  public boolean creatingBlockRequiresMemorySpaceID() {
    return memory.creatingBlockRequiresMemorySpaceID();
  }

  @Override
  public String encodeAddress(String expression, String space) {
    return memory.encodeAddress(expression, space);
  }

  @Override
  public IMemorySpaceAwareMemoryBlockRetrieval.DecodeResult decodeAddress(String text) {
    IMemorySpaces.DecodeResult decoded = memory.decodeAddress(text);
    return new Decoded(decoded.getMemorySpaceId(), decoded.getExpression());
  }

  private record Decoded(String getMemorySpaceId, String getExpression)
      implements IMemorySpaceAwareMemoryBlockRetrieval.DecodeResult {}
}
