package org.lanescope.simulator.run;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import org.lanescope.simulator.wave.ClassCopies;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.Wavefront;

/**
 * Instructions that often run one after the other, as one piece of code. Their operations are
 * constants in it, so the JIT leaves out the choice of each operation and of its operands.
 *
 * @param instructions how many it stands for, with those that do nothing
 * @param next the slot after them
 */
record Block(Code code, int instructions, Slot next) {
  static final int STEPS = 12;

  private static final ClassCopies COPIES = new ClassCopies(MethodHandles.lookup(), "BlockCode");

  /** What a copy of {@link BlockCode} does. */
  abstract static class Code {
    /** After a fault, the wave's pc is on the instruction that caused it. */
    abstract void run(Wavefront wave);
  }

  /** One instruction. */
  record Step(long address, Operation operation) {
    void run(Wavefront wave) {
      wave.jump(address);
      operation.execute(wave);
    }
  }

  /** The longest block that starts at a slot with a quick operation. */
  static Block from(Slot first) {
    List<Step> steps = new ArrayList<>();
    Slot slot = first;
    int instructions = 0;
    for (Operation quick = slot.quick; quick != null && steps.size() < STEPS; quick = slot.quick) {
      if (quick != Operation.NOTHING) {
        steps.add(new Step(slot.address, quick));
      }
      instructions++;
      slot = slot.next;
    }
    while (steps.size() < STEPS) {
      steps.add(new Step(slot.address, Operation.NOTHING));
    }
    return new Block((Code) COPIES.make(steps.toArray(new Step[0])), instructions, slot);
  }
}
