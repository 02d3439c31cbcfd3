package org.lanescope.simulator.vector;

/** Which lane holds each element of the matrices of an instruction, and where in its registers. */
sealed interface MatrixLayout {
  /** The lanes of one row of a wave. */
  int ROW = 16;

  /**
   * Where an element is.
   *
   * @param position counts the elements of the lane, from the low bits of the first register
   */
  record Place(int lane, int position) {}

  MatrixShape shape();

  /** An element of A, by its number among those stored of its row. */
  Place a(int block, int row, int stored);

  Place b(int block, int column, int k);

  /** An element of C or D. */
  Place sum(int block, int row, int column);

  /**
   * MFMA and SMFMAC.
   *
   * @param rowGroup how many consecutive rows of the sum a lane holds
   * @param sharingBlocks how many neighbouring blocks use the same A, which is that of {@code
   *     sharedBlock} among them
   * @param lanePattern how the lanes of B are broadcast or rotated
   */
  record Cdna(MatrixShape shape, int rowGroup, int sharingBlocks, int sharedBlock, int lanePattern)
      implements MatrixLayout {
    private static final int LANES = 64;

    @Override
    public Place a(int block, int row, int stored) {
      return input((block & -sharingBlocks) + sharedBlock, row, stored, shape.storedDepth());
    }

    @Override
    public Place b(int block, int column, int k) {
      Place plain = input(block, column, k, shape.depth());
      int lane = plain.lane();
      int origin =
          switch (lanePattern) {
            case 0 -> lane;
            case 1 -> lane % (2 * ROW);
            case 2 -> lane | 2 * ROW;
            case 3 -> (lane + ROW) % LANES;
            default -> (lanePattern - 4) * ROW + lane % ROW;
          };
      return new Place(origin, plain.position());
    }

    /** Blocks too small to fill a wave lie side by side, and larger ones in further registers. */
    @Override
    public Place sum(int block, int row, int column) {
      int groups = shape.rows() / rowGroup;
      int slot =
          groups * shape.columns() < LANES
              ? row / rowGroup * shape.blocks() + block
              : block * groups + row / rowGroup;
      int index = slot * shape.columns() + column;
      return new Place(index % LANES, index / LANES * rowGroup + row % rowGroup);
    }

    private Place input(int block, int line, int k, int depth) {
      int lines = shape.blocks() * shape.rows();
      int perLane = depth * lines / LANES;
      return new Place(k / perLane * lines + block * shape.rows() + line, k % perLane);
    }
  }

  /**
   * The WMMA of RDNA 3. Each 16 lanes have their own copy of A and B, and compute every second or
   * fourth row. They count as a block here.
   *
   * @param stride 2 for a sum of 16 bits, which takes one {@code half} of each register
   */
  record Rdna3(MatrixShape shape, int stride, int half) implements MatrixLayout {
    @Override
    public Place a(int block, int row, int stored) {
      return new Place(block * ROW + row * shape.blocks() + block, stored);
    }

    @Override
    public Place b(int block, int column, int k) {
      return new Place(block * ROW + column, k);
    }

    @Override
    public Place sum(int block, int row, int column) {
      return new Place(block * ROW + column, row * stride + half);
    }
  }

  /**
   * The WMMA and SWMMAC of RDNA 4. One bit of an element's number picks between neighbouring rows
   * of lanes, another the half of a wave of 64, and the rest count within the lane.
   */
  record Rdna4(MatrixShape shape, int inputWidth, int waveSize) implements MatrixLayout {
    @Override
    public Place a(int block, int row, int stored) {
      return input(row, stored, shape.storedDepth());
    }

    @Override
    public Place b(int block, int column, int k) {
      return input(column, k, shape.depth());
    }

    @Override
    public Place sum(int block, int row, int column) {
      return spread(column, row, shape.rows() / 2, shape.rows() / 4);
    }

    private Place input(int line, int k, int depth) {
      if (inputWidth == Short.SIZE) {
        return spread(line, k, depth / 4, depth / 2);
      }
      boolean fitsHalfAWave = depth * inputWidth == 2 * Integer.SIZE;
      return spread(line, k, depth / 2, fitsHalfAWave ? 0 : depth / 4);
    }

    private Place spread(int line, int number, int rowBit, int wideHalfBit) {
      int halfBit = waveSize == Long.SIZE ? wideHalfBit : 0;
      int lane =
          line + ((number & rowBit) == 0 ? 0 : ROW) + ((number & halfBit) == 0 ? 0 : 2 * ROW);
      return new Place(lane, Integer.compress(number, ~(rowBit | halfBit)));
    }
  }
}
