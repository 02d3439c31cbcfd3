package org.lanescope.dsf.memory;

import java.math.BigInteger;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.eclipse.cdt.debug.core.CDIDebugModel;
import org.eclipse.cdt.debug.core.model.provisional.IMemorySpaceAwareMemoryBlock;
import org.eclipse.cdt.debug.core.model.provisional.IMemorySpaceAwareMemoryBlockRetrieval;
import org.eclipse.cdt.dsf.concurrent.DataRequestMonitor;
import org.eclipse.cdt.dsf.concurrent.ImmediateDataRequestMonitor;
import org.eclipse.cdt.dsf.datamodel.IDMContext;
import org.eclipse.cdt.dsf.debug.model.DsfMemoryBlockRetrieval;
import org.eclipse.cdt.dsf.debug.service.IMemory.IMemoryDMContext;
import org.eclipse.cdt.dsf.debug.service.IMemorySpaces;
import org.eclipse.cdt.utils.Addr64;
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
import org.lanescope.core.LanescopeException;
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
    if (HEX.matcher(expression).matches()) {
      return open(expression, space, new BigInteger(expression.substring(2), 16));
    }
    IDMContext frame = Adapters.adapt(context, IDMContext.class);
    Engine.Evaluated value = await(done -> expressions.evaluate(frame, expression, done));
    return open(
        expression,
        Objects.requireNonNullElse(value.space(), space),
        new BigInteger(Long.toUnsignedString(value.bits())));
  }

  private GpuMemoryBlock open(String expression, AddressSpace space, BigInteger address) {
    return new GpuMemoryBlock(this, gpu, memory.contextOf(space), expression, address);
  }

  /** Makes a request on the session's thread, and waits for it without freezing the UI. */
  <T> T await(Consumer<DataRequestMonitor<T>> request) throws DebugException {
    var answer = new CompletableFuture<T>();
    var monitor =
        new ImmediateDataRequestMonitor<T>() {
          @Override
          protected void handleCompleted() {
            if (isSuccess()) {
              answer.complete(getData());
            } else {
              answer.completeExceptionally(new LanescopeException(getStatus().getMessage()));
            }
          }
        };
    try {
      getExecutor().execute(() -> request.accept(monitor));
      if (getSession().getModelAdapter(Waiting.class) instanceof Waiting waiting) {
        waiting.whilePending(answer);
      }
      return answer.join();
    } catch (CompletionException | RejectedExecutionException e) {
      throw new DebugException(Status.error(Wire.messageOf(e)));
    }
  }

  void write(IMemoryDMContext space, BigInteger address, long offset, byte[] bytes)
      throws DebugException {
    await(
        done -> memory.setMemory(space, new Addr64(address), offset, 1, bytes.length, bytes, done));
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
