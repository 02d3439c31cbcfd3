package org.lanescope.codeobject.types;

/** Spells derived types as C does, from the inside out. */
final class TypeNames {
  private TypeNames() {}

  static String of(Type type) {
    return declare(type, "");
  }

  private static String declare(Type type, String declarator) {
    return switch (type) {
      case Type.Pointer pointer -> declarePointer(pointer, declarator);
      case Type.Array array -> declareArray(array, declarator);
      case Type.Qualified(String qualifier, Type target) ->
          isPointer(target)
              ? declare(target, qualifier + (declarator.isEmpty() ? "" : " " + declarator))
              : qualifier + " " + declare(target, declarator);
      default ->
          type.name()
              + (declarator.isEmpty() || declarator.startsWith("[") ? "" : " ")
              + declarator;
    };
  }

  private static String declarePointer(Type.Pointer pointer, String declarator) {
    String sign =
        switch (pointer.kind()) {
          case POINTER -> "*";
          case REFERENCE -> "&";
          case RVALUE_REFERENCE -> "&&";
        };
    return declare(pointer.target(), sign + declarator);
  }

  private static String declareArray(Type.Array array, String declarator) {
    if (array.isVector()) {
      String vector = "__attribute__((ext_vector_type(" + array.count() + ")))";
      return declare(array.element(), declarator.isEmpty() ? vector : vector + " " + declarator);
    }
    boolean bindsLooser = declarator.startsWith("*") || declarator.startsWith("&");
    String count = array.count() == Type.Array.UNBOUNDED ? "" : Long.toString(array.count());
    return declare(
        array.element(), (bindsLooser ? "(" + declarator + ")" : declarator) + "[" + count + "]");
  }

  private static boolean isPointer(Type type) {
    return type instanceof Type.Qualified qualified
        ? isPointer(qualified.target())
        : type instanceof Type.Pointer;
  }
}
