package org.lanescope.debugger.unwind;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import org.lanescope.codeobject.frames.UnwindRow;
import org.lanescope.core.Address;
import org.lanescope.core.InstructionKind;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.debugger.code.CodeModule;
import org.lanescope.debugger.code.Listing;
import org.lanescope.debugger.code.LoadedCode;

/** Finds the callers of a target's waves from their registers and stacks alone. */
public final class Unwinder {
  /** The most real calls that a stack shows. */
  public static final int MAX_CALLS = 512;

  private static final int CALL_BYTES = 4;

  private final Target target;
  private final LoadedCode code;

  /** An entry ends with its listing, which a change of the code replaces. */
  private final Map<Listing, Known> functions = new WeakHashMap<>();

  private record Known(Optional<FunctionAnalysis> analysis, Map<Long, FrameRules> rules) {}

  public Unwinder(Target target, LoadedCode code) {
    this.target = target;
    this.code = code;
  }

  /** The frame of the wave's pc. */
  public CallFrame innermost(Wave wave) {
    return new CallFrame(this, wave, wave.pc().require("The pc"), null);
  }

  /** Whether a frame is that of a kernel, which nothing calls. */
  public boolean isOutermost(CallFrame frame) {
    return code.isInKernel(frame.position());
  }

  /** The caller of a frame that is not the outermost, or why it is not known. */
  public Reading<CallFrame> callerOf(CallFrame frame) {
    if (frame.level() >= MAX_CALLS) {
      return Reading.unavailable("the stack is deeper than the limit of " + MAX_CALLS + " calls");
    }
    return switch (frame.machine(0).read(frame.entryRegister(Register.PC), Long.BYTES).unsigned()) {
      case Reading.Known<Long>(Long address) ->
          followsCall(address)
              ? Reading.of(callerAt(frame, address))
              : Reading.unavailable(
                  "the return address %s follows no call, so the stack may have been overwritten"
                      .formatted(Address.global(address)));
      case Reading.Unavailable<Long>(String reason) ->
          Reading.unavailable("the return address is unavailable: " + reason);
    };
  }

  /** The caller of a frame whose return address is known from elsewhere. */
  public CallFrame callerAt(CallFrame callee, long returnAddress) {
    return new CallFrame(this, callee.wave(), returnAddress, callee);
  }

  /** What the instructions of the function at an address do, if they can be decoded. */
  public Optional<FunctionAnalysis> analysisAt(long address) {
    return knownAt(address).flatMap(Known::analysis);
  }

  Target target() {
    return target;
  }

  LoadedCode code() {
    return code;
  }

  FrameRules rulesAt(CallFrame frame) {
    CodeModule module = frame.module().orElse(null);
    if (module == null) {
      return new FrameRules.Unknown("the code of the function is not known");
    }
    long address = frame.position();
    return knownAt(address)
        .map(known -> known.rules().computeIfAbsent(address, _ -> choose(module, address)))
        .orElseGet(() -> choose(module, address));
  }

  /** Clang's call frame information does not describe what an epilogue restores. */
  private FrameRules choose(CodeModule module, long address) {
    Optional<FunctionAnalysis> analysis = analysisAt(address);
    Optional<InferredRules> inferred = analysis.flatMap(function -> function.rulesAt(address));
    FrameRules fallback =
        inferred.isPresent()
            ? inferred.get()
            : new FrameRules.Unknown("the function's instructions cannot be followed");
    Optional<UnwindRow> row = module.object().callFrames().rowAt(module.inFile(address));
    boolean inEpilogue =
        inferred.filter(InferredRules::knowsReturnAddress).isPresent()
            && analysis.orElseThrow().isFromEpilogueOn(address);
    return row.isEmpty() || inEpilogue
        ? fallback
        : new DescribedRules(row.get(), fallback, module.object().clangVersion());
  }

  private Optional<Known> knownAt(long address) {
    return code.listingAt(address)
        .map(
            listing ->
                functions.computeIfAbsent(
                    listing, _ -> new Known(analyse(listing, address), new HashMap<>())));
  }

  private Optional<FunctionAnalysis> analyse(Listing listing, long address) {
    return code.moduleAt(address)
        .map(CodeModule::object)
        .filter(_ -> !listing.instructions().isEmpty())
        .filter(_ -> listing.instructions().size() <= FunctionAnalysis.MAX_INSTRUCTIONS)
        .map(
            object ->
                new FunctionAnalysis(
                    List.copyOf(listing.instructions()), object.waveSize(), object.clangVersion()));
  }

  /** Code that nothing here can decode is given the benefit of the doubt. */
  private boolean followsCall(long returnAddress) {
    long call = returnAddress - CALL_BYTES;
    return code.listingAt(call).isEmpty()
        ? code.functionAt(call).isPresent()
        : code.instructionAt(call)
            .filter(before -> before.kind() == InstructionKind.CALL)
            .isPresent();
  }
}
