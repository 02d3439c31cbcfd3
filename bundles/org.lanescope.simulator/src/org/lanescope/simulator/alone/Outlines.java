package org.lanescope.simulator.alone;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.Kernel;
import org.lanescope.codeobject.KernelArgument;
import org.lanescope.codeobject.MangledNames;
import org.lanescope.codeobject.names.Demangler;
import org.lanescope.core.KernelOutline;

/** Describes a kernel's parameters, from its metadata and from the types in its symbol. */
final class Outlines {
  private Outlines() {}

  static KernelOutline of(Kernel kernel) {
    List<KernelArgument> arguments = kernel.explicitArguments();
    List<String> types = Demangler.parameterTypes(kernel.name());
    List<KernelOutline.Parameter> parameters = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      // An empty struct is in the symbol and may not be in the metadata.
      parameters.add(
          parameter(arguments.get(i), types.size() == arguments.size() ? types.get(i) : null));
    }
    return new KernelOutline(
        MangledNames.plainName(kernel.name()),
        kernel.name(),
        parameters,
        kernel.maxWorkgroupSize());
  }

  private static KernelOutline.Parameter parameter(
      KernelArgument argument, @Nullable String typeInSymbol) {
    String type = argument.typeName() != null ? argument.typeName() : typeInSymbol;
    KernelOutline.Kind kind =
        switch (argument.valueKind()) {
          case "global_buffer" -> KernelOutline.Kind.BUFFER;
          case "dynamic_shared_pointer" -> KernelOutline.Kind.LDS;
          default -> KernelOutline.Kind.VALUE;
        };
    // Clang adds a suffix to the name of a parameter that it passes in another form.
    String name = argument.name() == null ? null : argument.name().replaceFirst("\\..*", "");
    return new KernelOutline.Parameter(
        name, type, kind, argument.size(), example(kind, type, argument.size()));
  }

  private static String example(KernelOutline.Kind kind, @Nullable String type, int size) {
    Optional<ElementType> element = ElementType.ofSourceType(type);
    return switch (kind) {
      case LDS -> "lds:1024";
      case BUFFER -> element.orElse(ElementType.F32) + "[1024]=iota";
      case VALUE ->
          element
              .map(known -> known.isReal() ? "1.5" : "1")
              .or(() -> ElementType.usualFor("1", size).map(usual -> usual + ":1"))
              .orElse("i32:1,2,f32:3.5");
    };
  }
}
