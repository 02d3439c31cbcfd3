package org.lanescope.workbench.harness;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.intro.IIntroManager;

/** Calls into the UI thread, waits for conditions, and takes screenshots. */
public final class Ui {
  private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("lanescope.wait", 90));
  private static final Duration POLL = Duration.ofMillis(10);

  private static final Duration DRAWING = Duration.ofMillis(Long.getLong("lanescope.drawing", 300));

  private Ui() {}

  /** Something to do that may throw. */
  @FunctionalInterface
  public interface Action {
    void run() throws Exception;
  }

  /** Computes a value on the UI thread. */
  public static <T> T call(Callable<T> task) {
    var result = new FutureTask<>(task);
    PlatformUI.getWorkbench().getDisplay().asyncExec(result);
    return await(result);
  }

  public static void run(Action action) {
    call(
        () -> {
          action.run();
          return true;
        });
  }

  public static <T> T await(Future<T> future) {
    try {
      return future.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
    } catch (ExecutionException e) {
      throw new AssertionError(e.getCause().getMessage(), e.getCause());
    } catch (InterruptedException | TimeoutException e) {
      throw new AssertionError("No answer came", e);
    }
  }

  /** Waits until the condition, which is evaluated on the UI thread, holds. */
  public static void waitUntil(String what, Callable<Boolean> condition) {
    waitFor(what, condition, Boolean::booleanValue);
  }

  /** Reads a value on the UI thread until it is accepted. A failure shows the last value. */
  public static <T> T waitFor(String what, Callable<T> read, Predicate<? super T> accepted) {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (true) {
      T value = call(read);
      if (accepted.test(value)) {
        return value;
      }
      if (Instant.now().isAfter(deadline)) {
        screenshot("timeout-" + what.replaceAll("\\W+", "-"));
        throw new AssertionError("Waited in vain for " + what + "; last saw: " + value);
      }
      LockSupport.parkNanos(POLL.toNanos());
    }
  }

  public static IWorkbenchWindow window() {
    return PlatformUI.getWorkbench().getWorkbenchWindows()[0];
  }

  public static IWorkbenchPage page() {
    return window().getActivePage();
  }

  public static IViewPart showView(String id) {
    return call(() -> page().showView(id));
  }

  /** Runs a command of the workbench, as its key or its menu item would. */
  public static void command(String id) {
    run(() -> window().getService(IHandlerService.class).executeCommand(id, null));
  }

  /** Closes the welcome page, fills the screen and opens a perspective in its first layout. */
  public static void showPerspective(String id) {
    run(
        () -> {
          IIntroManager intros = PlatformUI.getWorkbench().getIntroManager();
          if (intros.getIntro() != null) {
            intros.closeIntro(intros.getIntro());
          }
          window().getShell().setBounds(Display.getCurrent().getClientArea());
          PlatformUI.getWorkbench().showPerspective(id, window());
          page().resetPerspective();
        });
  }

  /** The widgets of a type under a parent, outermost first. For the UI thread. */
  public static <T> List<T> widgets(Control parent, Class<T> type) {
    List<T> found = new ArrayList<>();
    if (type.isInstance(parent)) {
      found.add(type.cast(parent));
    }
    if (parent instanceof Composite composite) {
      for (Control child : composite.getChildren()) {
        found.addAll(widgets(child, type));
      }
    }
    return found;
  }

  /** Saves the screen as NAME.png in the folder that the property lanescope.screenshots names. */
  public static Path screenshot(String name) {
    Path folder = Path.of(System.getProperty("lanescope.screenshots", "target/screenshots"));
    // No event tells when the window system has drawn all that was asked of it.
    LockSupport.parkNanos(DRAWING.toNanos());
    return call(
        () -> {
          Path file = Files.createDirectories(folder).resolve(name + ".png").toAbsolutePath();
          var loader = new ImageLoader();
          loader.data = new ImageData[] {captureScreen()};
          loader.save(file.toString(), SWT.IMAGE_PNG);
          return file;
        });
  }

  private static ImageData captureScreen() {
    Display display = Display.getCurrent();
    display.update();
    var image = new Image(display, display.getBounds().width, display.getBounds().height);
    var screen = new GC(display);
    try {
      screen.copyArea(image, 0, 0);
      return image.getImageData();
    } finally {
      screen.dispose();
      image.dispose();
    }
  }
}
