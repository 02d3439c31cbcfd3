package org.lanescope.simulator.alone;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lanescope.codeobject.Kernel;
import org.lanescope.codeobject.KernelArgument;
import org.lanescope.core.KernelOutline;
import org.lanescope.core.KernelRun;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.NameFolding;
import org.lanescope.core.Wording;
import org.lanescope.simulator.device.Device;

/** A kernel with its arguments, checked and ready to be put on a device. */
final class KernelCall {
  /** Enough for any OpenCL type. */
  private static final int LDS_ALIGNMENT = 128;

  private final KernelRun run;
  private final Kernel kernel;
  private final KernelOutline outline;
  private final List<Argument> arguments;
  private final List<Output> outputs;
  private final long[] addresses;

  KernelCall(KernelRun run, Kernel kernel, Path directory) {
    this.run = run;
    this.kernel = kernel;
    outline = Outlines.of(kernel);
    arguments = readArguments(run.arguments(), outline, directory);
    outputs =
        run.outputs().stream()
            .map(text -> Output.parse(text, directory, outline, arguments))
            .toList();
    addresses = new long[arguments.size()];
  }

  void dispatch(Device device, LoadedCodeObject code) {
    List<KernelArgument> places = kernel.explicitArguments();
    ByteBuffer bytes = ByteBuffer.allocate(kernel.kernargSize()).order(ByteOrder.LITTLE_ENDIAN);
    int ldsEnd = kernel.groupSegmentSize() + run.dynamicLdsBytes();
    for (int i = 0; i < places.size(); i++) {
      bytes.position(places.get(i).offset());
      switch (arguments.get(i)) {
        case Argument.Value value -> bytes.put(value.bytes());
        case Argument.Lds lds -> {
          int start = Math.ceilDiv(ldsEnd, LDS_ALIGNMENT) * LDS_ALIGNMENT;
          bytes.putInt(start);
          ldsEnd = start + lds.bytes();
        }
        case Argument.Buffer buffer -> {
          addresses[i] =
              device.allocate(buffer.layout().bytes(), "the buffer of " + label(outline, i));
          buffer.contents().fill(device, addresses[i]);
          bytes.putLong(addresses[i]);
        }
      }
    }
    device.dispatch(
        code,
        kernel.name(),
        run.workgroups(),
        run.workgroupSize(),
        ldsEnd - kernel.groupSegmentSize(),
        bytes.array());
  }

  /** The call as it was understood, since a type may have been implied. */
  String describe() {
    String passed =
        IntStream.range(0, arguments.size())
            .mapToObj(
                i ->
                    arguments.get(i)
                        + (addresses[i] == 0 ? "" : " at " + Wording.hex(addresses[i])))
            .collect(Collectors.joining(", "));
    return "Launching %s(%s) on %s workgroups of %s work-items."
        .formatted(NameFolding.fold(outline.name()), passed, run.workgroups(), run.workgroupSize());
  }

  void save(Device device, OutputStream console) throws IOException {
    for (Output output : outputs) {
      output.save(device, addresses[output.parameter()], console);
    }
  }

  private static List<Argument> readArguments(
      List<String> texts, KernelOutline outline, Path directory) {
    List<KernelOutline.Parameter> parameters = outline.parameters();
    if (texts.size() != parameters.size()) {
      throw new LanescopeException(
          "%s takes %s, not %d.%s"
              .formatted(
                  outline,
                  Wording.count(parameters.size(), "argument"),
                  texts.size(),
                  parameters.isEmpty()
                      ? ""
                      : parameters.stream()
                          .map(KernelOutline.Parameter::example)
                          .collect(Collectors.joining(" ", " For example: ", ""))));
    }
    List<Argument> arguments = new ArrayList<>();
    for (int i = 0; i < texts.size(); i++) {
      try {
        arguments.add(new ArgumentReader(directory, parameters.get(i)).read(texts.get(i)));
      } catch (LanescopeException e) {
        throw new LanescopeException(
            "Cannot pass \"%s\" as %s. %s"
                .formatted(texts.get(i), label(outline, i), e.getMessage()),
            e);
      }
    }
    return arguments;
  }

  private static String label(KernelOutline outline, int index) {
    return "argument %d (%s)".formatted(index + 1, outline.parameters().get(index));
  }
}
