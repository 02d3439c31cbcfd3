package org.lanescope.simulator.wave;

import java.io.IOException;
import java.io.InputStream;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.util.Objects;

/**
 * Copies a class, giving each copy a constant of its own.
 *
 * <p>Code that all instructions shared would have to make a virtual call for the meaning, and do so
 * in every lane. In a copy the meaning is a constant, so the JIT inlines it and vectorises a loop
 * around it.
 */
public final class ClassCopies {
  private final MethodHandles.Lookup home;
  private final byte[] template;

  /** For a top-level class in the package of {@code home}. */
  public ClassCopies(MethodHandles.Lookup home, String simpleName) {
    this.home = home;
    String file = simpleName.concat(".class");
    try (InputStream in = home.lookupClass().getResourceAsStream(file)) {
      template = Objects.requireNonNull(in, file).readAllBytes();
    } catch (IOException e) {
      throw new IllegalStateException(e);
    }
  }

  /** An instance of a new copy, made with its constructor that has no parameters. */
  public Object make(Object constant) {
    return instance(home, template, constant);
  }

  /** As {@link #make}, for a class in the package of {@code home} that is given as its bytes. */
  public static Object instance(MethodHandles.Lookup home, byte[] bytes, Object constant) {
    try {
      var constructor =
          home.defineHiddenClassWithClassData(bytes, constant, true)
              .lookupClass()
              .getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The constant for which the caller's class was copied. */
  public static <T> T constantOf(MethodHandles.Lookup copy, Class<T> type) {
    try {
      return MethodHandles.classData(copy, ConstantDescs.DEFAULT_NAME, type);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
