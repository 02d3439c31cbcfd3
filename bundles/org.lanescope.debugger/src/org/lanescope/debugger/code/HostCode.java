package org.lanescope.debugger.code;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.HostImage;
import org.lanescope.codeobject.Kernel;
import org.lanescope.codeobject.dwarf.DebugInfo;
import org.lanescope.codeobject.dwarf.FunctionScope;
import org.lanescope.codeobject.dwarf.LineRow;
import org.lanescope.codeobject.elf.Symbol;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.Dispatch;
import org.lanescope.core.HostDebugging;
import org.lanescope.core.HostDebugging.Age;
import org.lanescope.core.HostDebugging.KernelCall;
import org.lanescope.core.Simulating;
import org.lanescope.core.SourceLine;
import org.lanescope.core.Target;

/** What the GPU side must know of host code that GDB debugs. Any thread may ask. */
public final class HostCode {
  /** In the name of the function that the compiler makes for the host in place of a kernel. */
  private static final String STUB = "__device_stub__";

  private static final String ANY_KERNEL = "";

  private final HostDebugging host;
  private final Map<HostDebugging.Module, Optional<Image>> images = new ConcurrentHashMap<>();
  private final Map<Long, CodeLocation> callers = new ConcurrentHashMap<>();
  private final Map<Long, String> kernelSymbols = new ConcurrentHashMap<>();

  /** A file with its debug information. That of its GPU code is read when it is first needed. */
  private static final class Image {
    private final HostImage file;
    private final DebugInfo hostInfo;
    private @Nullable List<DebugInfo> gpuInfo;

    Image(HostImage file) {
      this.file = file;
      hostInfo = file.readDebugInfo();
    }

    List<DebugInfo> gpuInfo() {
      if (gpuInfo == null) {
        gpuInfo = file.readGpuDebugInfo();
      }
      return gpuInfo;
    }
  }

  public HostCode(HostDebugging host) {
    this.host = host;
  }

  private List<Image> images() {
    return host.modules().stream()
        .map(module -> images.computeIfAbsent(module, _ -> HostImage.open(module).map(Image::new)))
        .flatMap(Optional::stream)
        .toList();
  }

  /**
   * Whether GDB is to have a breakpoint. It would move one from a line of device code to the next
   * host function, and would write its trap at any address. The answer can change with each
   * library.
   */
  public synchronized boolean wants(BreakpointSite site) {
    return switch (site) {
      case BreakpointSite.AtLine(SourceLine line) -> wants(line);
      case BreakpointSite.AtAddress(long address) ->
          host.modules().stream().anyMatch(module -> module.contains(address));
      default -> true;
    };
  }

  private boolean wants(SourceLine line) {
    List<Image> described = images().stream().filter(each -> each.file.hasDebugInfo()).toList();
    List<String> files =
        SourceMatcher.best(
            line.file(),
            described.stream().flatMap(each -> each.hostInfo.files().stream()).distinct().toList());
    List<Image> users =
        described.stream()
            .filter(each -> files.stream().anyMatch(each.hostInfo.files()::contains))
            .toList();
    // GDB keeps a breakpoint pending while it knows nothing of the file.
    return users.isEmpty() || users.stream().anyMatch(each -> isHostLine(each, files, line.line()));
  }

  /** A line without code counts if the next is in the same function, with no GPU code between. */
  private static boolean isHostLine(Image image, List<String> files, int line) {
    LineRow next =
        rowsFrom(image.hostInfo, files, line)
            .filter(row -> !isInStub(image.hostInfo, row))
            .min(Comparator.comparingInt(LineRow::line))
            .orElse(null);
    if (next == null || next.line() == line) {
      return next != null;
    }
    boolean sameFunction =
        image.hostInfo.scopesAt(next.start()).stream()
            .limit(1)
            .flatMap(scope -> scope.definition().stream())
            .anyMatch(start -> start.line() <= line);
    return sameFunction
        && image.gpuInfo().stream()
            .flatMap(gpu -> rowsFrom(gpu, files, line))
            .noneMatch(row -> row.line() < next.line());
  }

  private static Stream<LineRow> rowsFrom(DebugInfo info, List<String> files, int line) {
    return files.stream()
        .flatMap(file -> info.rows(file).stream())
        .filter(row -> row.line() >= line);
  }

  private static boolean isInStub(DebugInfo info, LineRow row) {
    return info.scopesAt(row.start()).stream().anyMatch(scope -> scope.name().contains(STUB));
  }

  /** The host calls that can have launched a dispatch: one, unless several fit it equally. */
  public List<CodeLocation> launchSitesOf(Dispatch dispatch, Target target, LoadedCode code) {
    String kernel =
        code.moduleAt(dispatch.kernelEntry())
            .flatMap(module -> module.kernelAt(dispatch.kernelEntry()))
            .map(Kernel::name)
            .orElse(ANY_KERNEL);
    return host.kernelCalls().stream()
        .filter(call -> mayStillRun(call.age(), target))
        .filter(
            call -> !call.workgroups().isKnown() || call.workgroups().equals(dispatch.workgroups()))
        .filter(call -> launches(call, kernel))
        .map(call -> callers.computeIfAbsent(call.caller(), this::locate))
        .distinct()
        .toList();
  }

  /** On the simulator a launch returns only when its kernel has ended. */
  private static boolean mayStillRun(Age age, Target target) {
    return target instanceof Simulating
        ? age == Age.LATEST
        : age != Age.AWAITED || target.agents().size() > 1;
  }

  /** In relocatable device code, the symbol of a static kernel has a suffix. */
  private boolean launches(KernelCall call, String kernel) {
    String symbol = kernelSymbols.computeIfAbsent(call.handle(), this::kernelSymbolAt);
    return symbol.equals(ANY_KERNEL) || symbol.equals(kernel) || kernel.startsWith(symbol + ".");
  }

  private String kernelSymbolAt(long handle) {
    return images().stream()
        .map(image -> image.file)
        .filter(file -> file.holds(handle))
        .flatMap(
            file ->
                file.readSymbols().stream()
                    .filter(symbol -> symbol.address() + file.bias() == handle))
        .filter(symbol -> symbol.kind() == Symbol.Kind.OBJECT)
        .map(Symbol::name)
        .findFirst()
        .orElse(ANY_KERNEL);
  }

  private synchronized CodeLocation locate(long returnAddress) {
    for (Image image : images()) {
      if (image.file.holds(returnAddress)) {
        long call = returnAddress - 1 - image.file.bias();
        return new CodeLocation(
            returnAddress,
            image.hostInfo.scopesAt(call).stream()
                .findFirst()
                .map(FunctionScope::name)
                .orElse(null),
            image.hostInfo.rowAt(call).flatMap(LineRow::sourceLine).orElse(null));
      }
    }
    return new CodeLocation(returnAddress, null, null);
  }
}
