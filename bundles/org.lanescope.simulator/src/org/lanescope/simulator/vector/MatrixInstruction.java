package org.lanescope.simulator.vector;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Modifier;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.vector.MatrixLayout.Place;
import org.lanescope.simulator.vector.MatrixOperand.Locator;
import org.lanescope.simulator.vector.MatrixProduct.Source;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.Wavefront;

/**
 * Reads an MFMA, SMFMAC, WMMA or SWMMAC instruction as a {@link MatrixProduct}.
 *
 * @param types the elements of A, B and C
 */
record MatrixInstruction(
    Instruction instruction, Generation generation, int waveSize, List<Element> types) {
  private static final Pattern NAME =
      Pattern.compile(
          "v_[a-z]+_(?<sum>[a-z]+\\d+)_(?<rows>\\d+)x(?<columns>\\d+)x(?<depth>\\d+)"
              + "_?(?<a>[a-z]+\\d+[a-z]*)(?:_1k)?(?:_(?<b>\\w+))?");
  private static final int C = 2;
  private static final int INDEX_BITS = 2;

  /** Null if the instruction has operands or modifiers that the manuals give no meaning. */
  static @Nullable Operation compile(Instruction instruction, Generation generation, int waveSize) {
    Matcher name = NAME.matcher(instruction.operation());
    if (!name.matches()) {
      return null;
    }
    Element a = Element.named(name.group("a"));
    Element b = name.group("b") == null ? a : Element.named(name.group("b"));
    Element sum = Element.named(name.group("sum"));
    if (a == null || b == null || sum == null) {
      return null;
    }
    MatrixInstruction matrix =
        new MatrixInstruction(instruction, generation, waveSize, List.of(a, b, sum));
    MatrixShape shape = matrix.shape(name);
    return matrix.isDefined(shape) ? matrix.product(shape, name.group("a").equals("f32")) : null;
  }

  private MatrixShape shape(Matcher name) {
    int rows = Integer.parseInt(name.group("rows"));
    int columns = Integer.parseInt(name.group("columns"));
    int depth = Integer.parseInt(name.group("depth"));
    if (generation == Generation.RDNA3) {
      int copies = waveSize / MatrixLayout.ROW;
      return new MatrixShape(copies, rows / copies, columns, depth, false);
    }
    int sums = instruction.destination(0).type().bits() * waveSize / types.get(C).width();
    boolean sparse = instruction.operation().startsWith("v_s");
    return new MatrixShape(sums / (rows * columns), rows, columns, depth, sparse);
  }

  private boolean isDefined(MatrixShape shape) {
    for (Operand source : instruction.sources()) {
      boolean isConstantSum = source instanceof Operand.Constant && source == addend();
      if (!InputBuilder.isPerLane(source) && !isConstantSum) {
        return false;
      }
    }
    if (!generation.isCdna()) {
      int signs = instruction.modifier(Modifier.NEG) | instruction.modifier(Modifier.NEG_HI);
      return types.get(C).isInteger()
          ? signs == 0
          : !instruction.has(Modifier.CLAMP) && (width() == Short.SIZE || signs % (1 << C) == 0);
    }
    if (width() == Long.SIZE) {
      return !instruction.has(Modifier.CBSZ)
          && !instruction.has(Modifier.ABID)
          && (generation == Generation.CDNA3 || !instruction.has(Modifier.BLGP));
    }
    int sharing = 1 << instruction.modifier(Modifier.CBSZ);
    return shape.sparse()
        ? !instruction.has(Modifier.BLGP)
        : sharing <= shape.blocks() && instruction.modifier(Modifier.ABID) < sharing;
  }

  private Operation product(MatrixShape shape, boolean singles) {
    MatrixLayout layout = layout(shape);
    // On CDNA 2 floats of 16 bits have no denormals. MODE decides only for singles.
    boolean flushes = generation == Generation.CDNA2 && width() == Short.SIZE;
    MatrixProduct usual = product(layout, flushes, singles);
    if (!singles) {
      return usual;
    }
    MatrixProduct flushing = product(layout, true, true);
    int denormals = FloatFormat.SINGLE.denormalResultsMode();
    return wave -> ((wave.mode() & denormals) == 0 ? flushing : usual).execute(wave);
  }

  private MatrixProduct product(MatrixLayout layout, boolean flushes, boolean singles) {
    MatrixShape shape = layout.shape();
    List<Element> used = types.stream().map(type -> flushes ? type.flushing() : type).toList();
    Element sum = used.get(C);
    MatrixOperand a =
        operand(shape, instruction.source(0), width(), shape.storedDepth(), layout::a);
    MatrixOperand b =
        MatrixOperand.of(
            Wavefront.vectorIndex(instruction.source(1)),
            width(),
            shape.blocks(),
            shape.columns(),
            shape.depth(),
            layout::b);
    MatrixOperand d =
        operand(shape, instruction.destination(0), sum.width(), shape.columns(), layout::sum);
    Source c =
        addend() instanceof Operand.Constant constant
            ? new MatrixProduct.Filled(d.count(), valueOf(constant))
            : stored(operand(shape, addend(), sum.width(), shape.columns(), layout::sum), sum, C);
    return new MatrixProduct(
        shape,
        stored(a, used.get(0), 0),
        stored(b, used.get(1), 1),
        c,
        shape.sparse() ? indices(layout) : null,
        d,
        instruction.has(Modifier.CLAMP) ? sum.saturating(true) : sum,
        singles);
  }

  private MatrixLayout layout(MatrixShape shape) {
    if (generation == Generation.RDNA4) {
      return new MatrixLayout.Rdna4(shape, width(), waveSize);
    }
    if (generation == Generation.RDNA3) {
      int stride = Integer.SIZE / types.get(C).width();
      return new MatrixLayout.Rdna3(shape, stride, has(Modifier.OP_SEL, C) ? stride - 1 : 0);
    }
    boolean doubles = width() == Long.SIZE;
    return doubles || shape.sparse()
        ? new MatrixLayout.Cdna(shape, doubles ? 1 : 4, 1, 0, 0)
        : new MatrixLayout.Cdna(
            shape,
            4,
            1 << instruction.modifier(Modifier.CBSZ),
            instruction.modifier(Modifier.ABID),
            instruction.modifier(Modifier.BLGP));
  }

  /** A register has room for the indices of several instructions, of which a key picks one. */
  private MatrixOperand indices(MatrixLayout layout) {
    MatrixShape shape = layout.shape();
    int perLane = instruction.source(0).type().bits() / width();
    int first = indexKey() * perLane % (Integer.SIZE / INDEX_BITS);
    Locator locator =
        (block, row, stored) -> {
          Place element = layout.a(block, row, stored);
          return new Place(element.lane(), first + element.position());
        };
    return operand(shape, instruction.source(2), INDEX_BITS, shape.storedDepth(), locator);
  }

  private int indexKey() {
    if (!generation.isCdna()) {
      return instruction.modifier(Modifier.INDEX_KEY);
    }
    return instruction.modifier(Modifier.CBSZ) % 4 == 0 ? instruction.modifier(Modifier.ABID) : 0;
  }

  /** A matrix that is kept row by row. */
  private static MatrixOperand operand(
      MatrixShape shape, Operand registers, int width, int length, Locator locator) {
    int first = Wavefront.vectorIndex(registers);
    return MatrixOperand.of(first, width, shape.blocks(), shape.rows(), length, locator);
  }

  /** For C, NEG_HI stands for the absolute value. */
  private Source stored(MatrixOperand operand, Element type, int source) {
    boolean high = has(Modifier.NEG_HI, source);
    int highSign = source == C ? sign(C) : high ? -1 : 1;
    return new MatrixProduct.Stored(operand, type, source == C && high, sign(source), highSign);
  }

  /** With doubles, BLGP holds the negations. */
  private int sign(int source) {
    return has(width() == Long.SIZE ? Modifier.BLGP : Modifier.NEG, source) ? -1 : 1;
  }

  private double valueOf(Operand.Constant constant) {
    double value = types.get(C).value(constant.bits());
    return (has(Modifier.NEG_HI, C) ? Math.abs(value) : value) * sign(C);
  }

  private Operand addend() {
    return instruction.sources().getLast();
  }

  /** The bits of an element of A or B. */
  private int width() {
    return types.getFirst().width();
  }

  private boolean has(Modifier modifier, int source) {
    return (instruction.modifier(modifier) >> source & 1) != 0;
  }
}
