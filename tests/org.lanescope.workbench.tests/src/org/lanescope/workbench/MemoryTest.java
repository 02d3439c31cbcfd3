package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.eclipse.cdt.debug.ui.memory.memorybrowser.api.IMemoryBrowser;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.IMemoryBlockManager;
import org.eclipse.debug.core.model.IMemoryBlock;
import org.eclipse.debug.core.model.IMemoryBlockExtension;
import org.eclipse.debug.core.model.MemoryByte;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.debug.ui.memory.IMemoryRendering;
import org.eclipse.debug.ui.memory.IMemoryRenderingContainer;
import org.eclipse.debug.ui.memory.IMemoryRenderingSite;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.IViewPart;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.core.Address;
import org.lanescope.core.Allocation;
import org.lanescope.core.WaveId;
import org.lanescope.dsf.EngineSession;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Ui;

/** Memory blocks in each address space, and CDT's two views of them. */
@ExtendWith(CleanWorkbench.class)
class MemoryTest {
  @BeforeAll
  static void showPerspective() {
    Probe.showPerspective();
  }

  @Test
  void anEditOfLdsReachesTheProgram() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("loaded");
    Ui.await(debuggee.session().focusOn(new WaveId(1)));
    IMemoryBlockExtension lds = new Services(debuggee).memory("local#0");
    assertThat(intAt(lds, 4 * 17)).isEqualTo(1017);

    lds.setValue(BigInteger.ZERO, new byte[] {11, 0, 0, 0});
    debuggee.resume();

    debuggee.awaitOutput("first = 33");
  }

  @Test
  void privateMemoryIsTheFocusedLanes() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("call");
    IMemoryBlockExtension block = new Services(debuggee).memory("private_lane#0");
    Ui.await(debuggee.session().focusOn(new WaveId(1), 7));
    assertThat(firstInts(block)).contains(1007).doesNotContain(1008);

    Ui.await(debuggee.session().focusOn(new WaveId(1), 8));

    assertThat(firstInts(block)).contains(1008).doesNotContain(1007);
  }

  @Test
  void aBufferIsReadableAfterTheGapBeforeIt() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("loaded");
    var services = new Services(debuggee);
    Allocation buffer =
        Ui.await(debuggee.session().engine().allocations()).stream()
            .filter(allocation -> allocation.size() == 1024)
            .findFirst()
            .orElseThrow();
    assertThat(buffer.address()).isGreaterThan(1L << 32);
    IMemoryBlockExtension block = services.memory(Address.global(buffer.address()).toString());

    block.setValue(BigInteger.valueOf(8), new byte[] {1, 2, 0, 0});

    MemoryByte[] around = block.getBytesFromOffset(BigInteger.valueOf(-100), 200);
    assertThat(around[99].isReadable()).isFalse();
    assertThat(around[100].isReadable()).isTrue();
    assertThat(intAt(services.memory("generic#" + buffer.address()), 8)).isEqualTo(0x201);
  }

  @Test
  void explainsWhatCannotBeDone() throws CoreException {
    var services = new Services(Probe.stoppedAt("loaded"));

    assertThatThrownBy(() -> services.memory("nonsense")).hasMessageContaining("nonsense");
    assertThatThrownBy(() -> services.memory("0x10").setValue(BigInteger.ZERO, new byte[1]))
        .hasMessageContaining("0x10");
  }

  @Test
  void theUiGoesOnWhileMemoryViewsWaitForTheEngine() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("loaded");
    var services = new Services(debuggee);
    IMemoryBlockExtension lds = services.memory("local#0");

    answerOnlyAfterAnEvent(debuggee, () -> lds.setValue(BigInteger.ZERO, new byte[] {5, 0, 0, 0}));
    answerOnlyAfterAnEvent(
        debuggee, () -> assertThat(services.memory("local#8").getBigBaseAddress()).isPositive());

    assertThat(intAt(lds, 0)).isEqualTo(5);
  }

  /** Makes a call on the UI thread, and holds the session until that thread dispatches again. */
  private static void answerOnlyAfterAnEvent(Debuggee debuggee, Ui.Action call) {
    var dispatched = new CompletableFuture<Boolean>().completeOnTimeout(false, 1, TimeUnit.MINUTES);
    Ui.run(
        () -> {
          ((EngineSession) debuggee.session()).execute(dispatched::join);
          Display.getCurrent().asyncExec(() -> dispatched.complete(true));
          call.run();
        });
    assertThat(dispatched.getNow(false)).isTrue();
  }

  @Test
  void theMemoryViewShowsABlockUntilTheSessionEnds() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("loaded");
    IMemoryBlockManager blocks = DebugPlugin.getDefault().getMemoryBlockManager();
    var view = (IMemoryRenderingSite) Ui.showView(IDebugUIConstants.ID_MEMORY_VIEW);
    IMemoryBlock block = new Services(debuggee).memory("local#0x0");

    blocks.addMemoryBlocks(new IMemoryBlock[] {block});
    Ui.run(
        () -> {
          IMemoryRenderingContainer pane =
              view.getContainer(IDebugUIConstants.ID_RENDERING_VIEW_PANE_1);
          IMemoryRendering hex =
              DebugUITools.getMemoryRenderingManager()
                  .getPrimaryRenderingType(block)
                  .createRendering();
          hex.init(pane, block);
          pane.addMemoryRendering(hex);
        });

    Ui.waitFor("1000 in hexadecimal", MemoryTest::tableCells, cells -> cells.contains("E8030000"));
    Ui.screenshot("model-memory");
    debuggee.resume();
    Ui.waitUntil("the block to go", () -> blocks.getMemoryBlocks().length == 0);
  }

  @Test
  void theMemoryBrowserOffersTheSpaces() throws CoreException {
    Probe.stoppedAt("loaded");
    var browser =
        (IMemoryBrowser) Ui.showView("org.eclipse.cdt.debug.ui.memory.memorybrowser.MemoryBrowser");
    Ui.waitFor("the default space", browser::getSelectedMemorySpace, "global"::equals);

    Ui.run(() -> browser.go("0x10", "local", false));

    Ui.waitUntil(
        "a tab for the address",
        () ->
            Ui.widgets(Ui.window().getShell(), CTabFolder.class).stream()
                .flatMap(folder -> Arrays.stream(folder.getItems()))
                .anyMatch(tab -> tab.getText().startsWith("local#0x10")));
    Ui.screenshot("model-memory-browser");
    Ui.run(() -> Ui.page().hideView((IViewPart) browser));
  }

  private static List<String> tableCells() {
    return Ui.widgets(Ui.window().getShell(), Table.class).stream()
        .filter(table -> table.isVisible() && table.getItemCount() > 0)
        .map(table -> table.getItem(0).getText(1))
        .toList();
  }

  private static List<Integer> firstInts(IMemoryBlockExtension block) throws DebugException {
    List<Integer> values = new ArrayList<>();
    for (int offset = 0; offset < 128; offset += Integer.BYTES) {
      values.add(intAt(block, offset));
    }
    return values;
  }

  private static int intAt(IMemoryBlockExtension block, int offset) throws DebugException {
    BigInteger address = block.getBigBaseAddress().add(BigInteger.valueOf(offset));
    ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    for (MemoryByte value : block.getBytesFromAddress(address, Integer.BYTES)) {
      bytes.put(value.getValue());
    }
    return bytes.getInt(0);
  }
}
