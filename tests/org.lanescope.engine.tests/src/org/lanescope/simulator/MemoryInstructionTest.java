package org.lanescope.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Register;

/** Loads, stores, atomics and exchanges between lanes, in every format and address space. */
class MemoryInstructionTest {
  private static final Address LDS = new Address(AddressSpace.LOCAL, 0);
  private static final Address PRIVATE = new Address(AddressSpace.PRIVATE_LANE, 0);

  @ParameterizedTest
  @CsvSource({
    "ubyte, u8, 00000083",
    "sbyte, i8, ffffff83",
    "ushort, u16, 00009483",
    "sshort, i16, ffff9483",
    "dword, b32, b6a59483",
    "ubyte_d16, u8_d16, 11110083",
    "sbyte_d16_hi, i8_d16_hi, ff832222",
    "short_d16, u16_d16, 11119483",
    "short_d16_hi, u16_d16_hi, 94832222"
  })
  void loadsExtendAndPlaceUnalignedData(String width, String dsWidth, String expected) {
    AssemblyKernel kernel =
        AssemblyKernel.atEntry(
            "gfx1030",
            """
            global_load_%1$s v1, v0, s[8:9] offset:3
            buffer_load_%1$s v2, off, s[0:3], 0 offset:3
            ds_read_%2$s v3, v0 offset:3
            """
                .formatted(width, dsWidth));
    kernel.setPair(8, kernel.buffer);
    for (Address start : List.of(Address.global(kernel.buffer), PRIVATE, LDS)) {
      kernel.write(start, 0, 0x83727170, 0xc7b6a594);
    }
    IntStream.of(1, 2, 3).forEach(register -> kernel.setVgpr(register, _ -> 0x11112222));
    kernel.set(Register.EXEC, 1);

    kernel.step(3);

    for (int register = 1; register <= 3; register++) {
      assertThat(kernel.vgpr(register))
          .startsWith(Integer.parseUnsignedInt(expected, 16), 0x11112222);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "byte, b8, 11ffffff, ffffffff",
    "byte_d16_hi, b8_d16_hi, 33ffffff, ffffffff",
    "short, b16, 11ffffff, ffffff22",
    "short_d16_hi, b16_d16_hi, 33ffffff, ffffff44",
    "dword, b32, 11ffffff, ff443322"
  })
  void storesLeaveTheirNeighbours(String width, String dsWidth, String first, String second) {
    AssemblyKernel kernel =
        AssemblyKernel.atEntry(
            "gfx90a",
            """
            global_store_%1$s v0, v1, s[8:9] offset:3
            scratch_store_%1$s v0, v1, off offset:3
            ds_write_%2$s v0, v1 offset:3
            """
                .formatted(width, dsWidth));
    List<Address> starts = List.of(Address.global(kernel.buffer), PRIVATE, LDS);
    starts.forEach(start -> kernel.write(start, 0, -1, -1));
    kernel.setPair(8, kernel.buffer);
    kernel.setVgpr(1, _ -> 0x44332211);
    kernel.set(Register.EXEC, 1);

    kernel.step(3);

    for (Address start : starts) {
      assertThat(kernel.read(start, 0, 2))
          .containsExactly(
              Integer.parseUnsignedInt(first, 16), Integer.parseUnsignedInt(second, 16));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx1030"})
  void oneFlatAccessReachesThreeMemories(String architecture) {
    AssemblyKernel kernel =
        AssemblyKernel.atEntry(
            architecture,
            """
            s_mov_b64 s[8:9], src_shared_base
            s_mov_b64 s[10:11], src_private_base
            flat_store_dwordx2 v[2:3], v[4:5] offset:8
            flat_load_dwordx2 v[2:3], v[2:3] offset:8
            """);
    kernel.step(2);
    long[] bases = {kernel.buffer, kernel.pair(8), kernel.pair(10)};
    kernel.setVgprPair(2, lane -> bases[lane % 3] + (lane % 3 == 2 ? 0 : 8 * lane));
    kernel.setVgprPair(4, lane -> (100L + lane << 32) + lane);

    kernel.step(2);

    assertThat(kernel.read(Address.global(kernel.buffer + 8 * 4), 0, 2)).containsExactly(3, 103);
    assertThat(kernel.read(LDS.plus(8 * 5), 0, 2)).containsExactly(4, 104);
    assertThat(kernel.read(PRIVATE.plus(8), 5, 2)).containsExactly(5, 105);
    assertThat(kernel.read(new Address(AddressSpace.GENERIC, bases[2] + 8), 8, 2))
        .containsExactly(8, 108);
    assertThat(kernel.vgpr(2)).isEqualTo(kernel.vgpr(4));
    assertThat(kernel.vgpr(3)).isEqualTo(kernel.vgpr(5));
  }

  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx1030"})
  void stackPointerCountsTheBytesOfAllLanes(String architecture) {
    AssemblyKernel kernel =
        AssemblyKernel.atEntry(
            architecture,
            """
            buffer_store_dword v0, off, s[0:3], s8 offset:4
            buffer_load_dword v2, v1, s[0:3], 0 offen offset:24
            """);
    kernel.set(Register.sgpr(8), 16 * kernel.waveSize);
    kernel.setVgpr(1, lane -> lane < 8 ? -4 : 0);
    kernel.set(Register.EXEC, ~0b100);

    kernel.step(2);

    assertThat(kernel.vgpr(2)).isEqualTo(kernel.lanes(lane -> lane < 8 && lane != 2 ? lane : 0));
    assertThat(kernel.read(PRIVATE.plus(20), 2, 1)).containsExactly(0);
  }

  @Test
  void rawBufferEndsWhereItsDescriptorSays() {
    AssemblyKernel kernel =
        AssemblyKernel.atEntry(
            "gfx90a",
            """
            buffer_store_dword v2, v1, s[8:11], 0 offen
            buffer_load_dword v2, v1, s[8:11], 0 offen
            """);
    kernel.setPair(8, kernel.buffer);
    kernel.setPair(10, 8);
    kernel.setVgpr(1, lane -> 4 * lane);
    kernel.setVgpr(2, lane -> lane + 1);

    kernel.step(2);

    assertThat(kernel.read(Address.global(kernel.buffer), 0, 3)).containsExactly(1, 2, 0);
    assertThat(kernel.vgpr(2)).startsWith(1, 2, 0, 0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx1030"})
  void scalarLoadsAddBothOffsets(String architecture) {
    AssemblyKernel kernel =
        AssemblyKernel.atEntry(
            architecture,
            """
            s_load_dwordx2 s[4:5], s[4:5], 0
            s_load_dwordx4 s[12:15], s[4:5], s8 offset:4
            """);
    kernel.write(Address.global(kernel.buffer), 0, 0, 1, 2, 3, 4, 5, 6);
    kernel.set(Register.sgpr(8), 8);

    kernel.step(2);

    assertThat(List.of(kernel.pair(12), kernel.pair(14)))
        .containsExactly(0x4_0000_0003L, 0x6_0000_0005L);
  }

  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx1030"})
  void twoAddressFormsCountElements(String architecture) {
    AssemblyKernel kernel =
        AssemblyKernel.atEntry(
            architecture,
            """
            ds_write2st64_b32 v2, v0, v1 offset0:1 offset1:0
            ds_read2_b64 v[2:5], v2 offset0:32 offset1:1
            """);
    kernel.setVgpr(1, lane -> 100 + lane);
    kernel.setVgpr(2, lane -> 4 * lane);

    kernel.step(2);

    assertThat(IntStream.rangeClosed(2, 5).map(register -> kernel.vgpr(register)[4]))
        .containsExactly(4, 5, 106, 107);
  }

  @ParameterizedTest
  @CsvSource({
    "swap, wrxchg_rtn_b32, 5, 7, 7",
    "add, add_rtn_u32, -1, 3, 2",
    "sub, sub_rtn_u32, 1, 3, -2",
    "smin, min_rtn_i32, 1, -1, -1",
    "umin, min_rtn_u32, 1, -1, 1",
    "smax, max_rtn_i32, 1, -1, 1",
    "umax, max_rtn_u32, 1, -1, -1",
    "and, and_rtn_b32, 12, 10, 8",
    "or, or_rtn_b32, 12, 10, 14",
    "xor, xor_rtn_b32, 12, 10, 6",
    "inc, inc_rtn_u32, 4, 5, 5",
    "inc, inc_rtn_u32, 5, 5, 0",
    "dec, dec_rtn_u32, 0, 5, 5",
    "dec, dec_rtn_u32, 9, 5, 5",
    "dec, dec_rtn_u32, 5, 5, 4",
    "add_f32, add_rtn_f32, 0x3f800000, 0x40000000, 0x40400000"
  })
  void atomicsReturnTheOldValue(String global, String ds, int old, int operand, int updated) {
    AssemblyKernel kernel =
        AssemblyKernel.atEntry(
            "gfx90a",
            "global_atomic_%s v2, v0, v1, s[8:9] glc\nds_%s v3, v0, v1".formatted(global, ds));
    List<Address> cells = List.of(Address.global(kernel.buffer), LDS);
    cells.forEach(cell -> kernel.write(cell, 0, old));
    kernel.setPair(8, kernel.buffer);
    kernel.setVgpr(1, _ -> operand);
    kernel.set(Register.EXEC, 1);

    kernel.step(2);

    assertThat(List.of(kernel.vgpr(2)[0], kernel.vgpr(3)[0])).containsOnly(old);
    cells.forEach(cell -> assertThat(kernel.read(cell, 0, 1)).containsExactly(updated));
  }

  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx1030"})
  void onlyOneLaneWinsACompareAndSwap(String architecture) {
    AssemblyKernel kernel =
        AssemblyKernel.atEntry(
            architecture,
            """
            global_atomic_cmpswap_x2 v[6:7], v1, v[2:5], s[8:9] glc
            ds_cmpst_rtn_b64 v[8:9], v1, v[4:5], v[2:3]
            """);
    kernel.setPair(8, kernel.buffer);
    kernel.setVgprPair(2, lane -> lane + 7L << 32);

    kernel.step(2);

    assertThat(kernel.vgpr(7))
        .isEqualTo(kernel.vgpr(9))
        .isEqualTo(kernel.lanes(lane -> lane == 0 ? 0 : 7));
  }

  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx1030"})
  void lanesExchangeValues(String architecture) {
    AssemblyKernel kernel =
        AssemblyKernel.atEntry(
            architecture,
            """
            ds_bpermute_b32 v3, v1, v2 offset:4
            ds_permute_b32 v4, v1, v2 offset:4
            ds_swizzle_b32 v5, v2 offset:swizzle(SWAP,4)
            ds_swizzle_b32 v2, v2 offset:swizzle(QUAD_PERM,3,2,1,0)
            """);
    int size = kernel.waveSize;
    kernel.setVgpr(1, lane -> 4 * lane);
    kernel.setVgpr(2, lane -> 100 + lane);
    kernel.set(Register.EXEC, ~(1 << 9));

    kernel.step(4);

    assertThat(kernel.vgpr(3))
        .isEqualTo(kernel.lanes(lane -> lane == 8 || lane == 9 ? 0 : 100 + (lane + 1) % size));
    assertThat(kernel.vgpr(4))
        .isEqualTo(
            kernel.lanes(lane -> lane == 9 || lane == 10 ? 0 : 100 + (lane + size - 1) % size));
    assertThat(kernel.vgpr(5)).startsWith(104, 105, 106, 107, 100, 101, 102, 103);
    assertThat(kernel.vgpr(2)).startsWith(103, 102, 101, 100, 107);
  }
}
