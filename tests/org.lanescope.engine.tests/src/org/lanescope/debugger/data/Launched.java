package org.lanescope.debugger.data;

import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.contract.Driver;
import org.lanescope.core.Architecture;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.ProgramStreams;
import org.lanescope.core.TargetEvent;
import org.lanescope.core.Wave;
import org.lanescope.debugger.Inspector;
import org.lanescope.isa.IsaDisassembler;
import org.lanescope.simulator.host.SimulatedProgram;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Hip;

/** One workgroup of a kernel from a code object, on the simulator, held before it starts. */
public final class Launched implements AutoCloseable {
  /** Where the fixtures want their variables looked at. */
  private static final String CHECKPOINT = "s_nop 13";

  private final ControlledTarget target;
  private final Driver driver;
  private final Inspector inspector;
  private final LoadedCodeObject loaded;
  private final CodeObject code;

  public Launched(
      Path codeObject, String architecture, String kernel, int workItems, int dynamicLds) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    List<String> command =
        List.of(
            launcher().toString(),
            codeObject.toString(),
            kernel,
            String.valueOf(workItems),
            String.valueOf(dynamicLds));
    target =
        SimulatedProgram.start(
                new ProgramLaunch(
                    command,
                    Checkout.root(),
                    System.getenv(),
                    new Architecture(architecture),
                    0,
                    new ProgramStreams.Piped(nowhere, System.err)))
            .target();
    driver = new Driver(target);
    target.resumeAll();
    driver.await(TargetEvent.CodeObjectsChanged.class);
    target.suspendAll();
    inspector = Inspector.of(target, IsaDisassembler::of);
    inspector.code().update();
    loaded = target.codeObjects().getFirst();
    code = CodeObject.read(loaded.origin(), loaded.image());
  }

  public Launched(Build build, String fixture, String kernel, int workItems) {
    this(build.compile(fixture), build.wave().architecture(), kernel, workItems, 0);
  }

  /** The host program, which also runs variables.h on the CPU. */
  public static Path launcher() {
    return Hip.fixture("dwarf/launcher.hip")
        .withoutDebugInfo()
        .flags("-std=c++20", "-nogpuinc", "-nogpulib", "--cuda-host-only")
        .executable();
  }

  public ControlledTarget target() {
    return target;
  }

  public Driver driver() {
    return driver;
  }

  public Inspector inspector() {
    return inspector;
  }

  public Launched breakAtCheckpoints() {
    return breakAt(CHECKPOINT::equals);
  }

  /** Sets a breakpoint at each instruction with such a text. */
  public Launched breakAt(Predicate<String> text) {
    code.functions().stream()
        .flatMap(each -> inspector.code().listingAt(each.address() + loaded.loadBias()).stream())
        .flatMap(listing -> listing.instructions().stream())
        .filter(instruction -> text.test(instruction.text()))
        .forEach(instruction -> target.insertBreakpoint(instruction.address()));
    return this;
  }

  /** Runs to the kernel's first instruction. */
  public Wave enter(String kernel) {
    long entry = code.kernel(kernel).orElseThrow().entry() + loaded.loadBias();
    target.insertBreakpoint(entry);
    Wave wave = driver.runToStop();
    target.removeBreakpoint(entry);
    return wave;
  }

  /** Runs the only wave to its next stop, or to its end. */
  public Optional<Wave> resume(Wave wave) {
    target.resume(wave.id());
    return driver.await(TargetEvent.class) instanceof TargetEvent.WaveStopped
        ? target.wave(wave.id())
        : Optional.empty();
  }

  public StackFrame frame(Wave wave, int level) {
    return inspector.stacks().frame(wave, level);
  }

  @Override
  public void close() {
    target.close();
  }
}
