package org.lanescope.testkit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Builds programs of one file each for many GPUs, at a sixth of the usual cost. Nearly all of that
 * is the parsing of HIP's headers, so the header that they all begin with is precompiled, and the
 * host part of a program is compiled once for each compiler.
 */
public record HipSuite(Path header, List<Path> sources) {
  /** Keeps the name of the fat binary's symbol the same in each part. */
  private static final String NO_UNIT_ID = "-fuse-cuid=none";

  /** A folder of executables, named as their sources are. */
  public Path executables(Llvm llvm, WaveKind kind, int optimization) {
    Hip options = Hip.of(header).with(llvm).wave(kind).optimize(optimization).flags(NO_UNIT_ID);
    List<String> inputs = new ArrayList<>(options.inputs());
    sources.forEach(source -> inputs.addAll(Hip.of(source).inputs()));
    return BuildCache.get("suite", inputs, folder -> build(options, folder));
  }

  private void build(Hip options, Path folder) throws IOException {
    Path scratch = Files.createDirectories(folder.resolve("parts"));
    Path precompiled = scratch.resolve("header.pch");
    options.compileTo(
        precompiled, "--cuda-device-only", "--no-gpu-bundle-output", "-S", "-Xclang", "-emit-pch");
    Path bundle = scratch.resolve("bundle");
    Path wrapper = Files.writeString(scratch.resolve("bundle.s"), wrapperOf(bundle));
    for (Path source : sources) {
      Hip program = options.from(source);
      program.compileTo(
          bundle, "--cuda-device-only", "-Xclang", "-include-pch", "-Xclang", "" + precompiled);
      Path host = Hip.of(source).with(options.llvm()).flags(NO_UNIT_ID).hostObject();
      Path executable = folder.resolve(program.stem());
      options.llvm().run("clang++", "-fuse-ld=lld", host, wrapper, "-lamdhip64", "-o", executable);
    }
    BuildCache.deleteTree(scratch);
  }

  /** Defines what the host part refers to, with and without the separator of the unit's id. */
  private static String wrapperOf(Path bundle) {
    return """
    .section .hip_fatbin, "a"
    .p2align 12
    .globl __hip_fatbin, __hip_fatbin_
    __hip_fatbin:
    __hip_fatbin_:
    .incbin "%s"
    .comm __hip_gpubin_handle, 8, 8
    .comm __hip_gpubin_handle_, 8, 8
    .section .note.GNU-stack, "", @progbits
    """
        .formatted(bundle);
  }
}
