package org.lanescope.simulator.run;

import java.lang.invoke.VarHandle;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lanescope.isa.Decoder;
import org.lanescope.isa.Encoding;
import org.lanescope.isa.Instruction;
import org.lanescope.simulator.access.DataShare;
import org.lanescope.simulator.access.ScalarMemory;
import org.lanescope.simulator.access.VectorMemory;
import org.lanescope.simulator.launch.Chip;
import org.lanescope.simulator.scalar.HardwareRegisters;
import org.lanescope.simulator.scalar.ProgramControl;
import org.lanescope.simulator.scalar.ScalarAlu;
import org.lanescope.simulator.vector.Generation;
import org.lanescope.simulator.vector.ScalarFloats;
import org.lanescope.simulator.vector.VectorAlu;
import org.lanescope.simulator.wave.AccessObserver;
import org.lanescope.simulator.wave.ControlOperation;
import org.lanescope.simulator.wave.MemoryOperation;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.RegisterShape;
import org.lanescope.simulator.wave.WaveFault;
import org.lanescope.simulator.wave.Wavefront;

/**
 * Turns the words of an instruction into an operation, for waves of one shape. What cannot be run
 * becomes an operation that faults, as only executing it is an error.
 */
final class InstructionCompiler {
  private final Chip chip;
  private final RegisterShape shape;
  private final Decoder decoder;
  private final @Nullable AccessObserver observer;

  InstructionCompiler(Chip chip, RegisterShape shape, @Nullable AccessObserver observer) {
    this.chip = chip;
    this.shape = shape;
    this.observer = observer;
    decoder = Decoder.of(chip.architecture(), shape.waveSize());
  }

  Compiled compile(int word0, int word1, int word2) {
    Instruction instruction = decoder.decode(word0, word1, word2);
    if (instruction.encoding() == Encoding.INVALID) {
      return sequential(
          instruction,
          refusal(() -> "0x%08x is no %s instruction".formatted(word0, chip.architecture())));
    }
    Supplier<String> text = () -> decoder.text(word0, word1, word2);
    return ProgramControl.compile(instruction)
        .or(() -> HardwareRegisters.compile(instruction, decoder))
        .map(control -> new Compiled(instruction, control, null))
        .orElseGet(() -> observed(instruction, operation(instruction, text)));
  }

  /** The operation of a vector instruction while M0 is added to the numbers of its registers. */
  Operation indexed(Instruction instruction, Wavefront wave) {
    return operation(
        IndexedRegisters.underIndexMode(instruction, wave),
        () -> instruction.mnemonic() + " with an index from M0");
  }

  /** The operation of an instruction, as no observer has wrapped it. */
  Operation plain(Instruction instruction) {
    return operation(instruction, instruction::mnemonic);
  }

  private Compiled observed(Instruction instruction, Operation operation) {
    AccessObserver present = observer;
    return present != null && operation instanceof MemoryOperation access
        ? new Compiled(
            instruction,
            wave -> present.execute(access, wave, wave.pc() - instruction.size()),
            null)
        : sequential(instruction, operation);
  }

  private static Compiled sequential(Instruction instruction, Operation operation) {
    return new Compiled(instruction, ControlOperation.of(operation), operation);
  }

  private Operation operation(Instruction instruction, Supplier<String> text) {
    if (!instruction.sources().stream().allMatch(shape::holds)
        || !instruction.destinations().stream().allMatch(shape::holds)) {
      return refusal(
          () ->
              "%s names a register that the kernel did not ask for (it has %d VGPRs and %d AGPRs)"
                  .formatted(text.get(), shape.vgprs(), shape.agprs()));
    }
    return meaning(instruction)
        .orElseGet(() -> refusal(() -> "the simulator does not implement " + text.get()));
  }

  private Optional<Operation> meaning(Instruction instruction) {
    if (ProgramControl.hasNoEffect(instruction)) {
      // Compilers make fences of cache controls, and workgroups may run on several threads.
      boolean controlsCaches =
          instruction.encoding() == Encoding.MUBUF || instruction.encoding() == Encoding.GLOBAL;
      return Optional.of(controlsCaches ? _ -> VarHandle.fullFence() : Operation.NOTHING);
    }
    Generation generation = Generation.of(chip.architecture());
    return switch (instruction.encoding()) {
      case SOP1, SOP2, SOPC, SOPK, SOPP ->
          ScalarAlu.compile(instruction)
              .or(() -> ScalarFloats.compile(instruction, chip.architecture(), shape.waveSize()));
      case SMEM -> ScalarMemory.compile(instruction);
      case VOP1, VOP2, VOPC, VOP3, VOP3P, VOPD ->
          IndexedRegisters.relativeMove(instruction)
              .or(() -> VectorAlu.compile(instruction, chip.architecture(), shape.waveSize()));
      case DS ->
          DataShare.compile(instruction, Math.min(generation.permuteLanes(), shape.waveSize()));
      case FLAT, GLOBAL, SCRATCH, MUBUF -> VectorMemory.compile(instruction, generation);
      case GRAPHICS, INVALID -> Optional.empty();
    };
  }

  private static Operation refusal(Supplier<String> description) {
    return wave -> {
      throw WaveFault.illegal(wave, description.get());
    };
  }
}
