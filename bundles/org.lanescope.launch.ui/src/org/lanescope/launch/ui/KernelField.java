package org.lanescope.launch.ui;

import static org.eclipse.swt.events.SelectionListener.widgetSelectedAdapter;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.KernelOutline;
import org.lanescope.core.LanescopeException;
import org.lanescope.launch.KernelSettings;
import org.lanescope.launch.LaunchAttributes;

/** The choice of a kernel among those that the engine finds in the file, and its arguments. */
final class KernelField implements Field {
  private static final String HELP =
      "An argument is a number, a buffer such as f32[1024] or i32[32,32]=iota (or =random, or"
          + " =1,2,3), or a file such as @in.npy. Save to takes a .npy or a raw file, or - for the"
          + " Console.";

  private static final List<String> SET_BY_HAND =
      List.of(
          LaunchAttributes.KERNEL_NAME,
          LaunchAttributes.KERNEL_ARGUMENTS,
          LaunchAttributes.COMPILER,
          LaunchAttributes.COMPILER_FLAGS,
          LaunchAttributes.REMOTE_COMMAND);

  private final Form form;
  private final Combo names;
  private final ArgumentTable arguments;
  private final Label status;
  private List<KernelOutline> kernels = List.of();
  private @Nullable ILaunchConfiguration applied;
  private @Nullable Job reading;

  KernelField(Form form) {
    this.form = form;
    form.label("&Kernel:");
    names = new Combo(form.root(), SWT.DROP_DOWN);
    Form.stretch(names, 1);
    Form.button(form.root(), "R&ead Kernels", this::read);
    status = form.note(HELP);
    arguments = new ArgumentTable(form);
    names.addModifyListener(_ -> form.changed().run());
    names.addSelectionListener(widgetSelectedAdapter(_ -> choose(names.getSelectionIndex())));
    names.addDisposeListener(_ -> cancel());
  }

  @Override
  public void show(ILaunchConfiguration configuration) throws CoreException {
    if (applied != null && !applied.getName().equals(configuration.getName())) {
      cancel();
      kernels = List.of();
      names.removeAll();
      tell(HELP);
    }
    applied = configuration;
    String name = configuration.getAttribute(LaunchAttributes.KERNEL_NAME, "");
    arguments.show(
        configuration.getAttribute(LaunchAttributes.KERNEL_ARGUMENTS, List.of()),
        configuration.getAttribute(LaunchAttributes.KERNEL_OUTPUTS, List.of()));
    names.setText(name);
    if (names.indexOf(name) >= 0) {
      arguments.name(kernels.get(names.indexOf(name)).parameters());
    }
    if (reading == null && isFresh(configuration)) {
      read();
    }
  }

  /** As Debug As makes it. Merely looking at one must run no command that it names. */
  private static boolean isFresh(ILaunchConfiguration configuration) throws CoreException {
    String file = configuration.getAttribute(LaunchAttributes.KERNEL_FILE, "");
    return !file.isBlank()
        && !file.contains("${")
        && Collections.disjoint(configuration.getAttributes().keySet(), SET_BY_HAND);
  }

  @Override
  public void applyTo(ILaunchConfigurationWorkingCopy configuration) {
    applied = configuration;
    List<String> values = arguments.values();
    List<String> outputs = arguments.outputs();
    configuration.setAttribute(
        LaunchAttributes.KERNEL_NAME, names.getText().isBlank() ? null : names.getText());
    configuration.setAttribute(LaunchAttributes.KERNEL_ARGUMENTS, values.isEmpty() ? null : values);
    configuration.setAttribute(
        LaunchAttributes.KERNEL_OUTPUTS,
        outputs.stream().allMatch(String::isBlank) ? null : outputs);
  }

  private void read() {
    cancel();
    try {
      var settings = new KernelSettings(Objects.requireNonNull(applied).copy("kernels"));
      Display display = names.getDisplay();
      tell("Reading the file...");
      reading =
          Job.createSystem(
              "Read the kernels",
              progress -> {
                ask(settings, display, progress);
              });
      reading.schedule();
    } catch (CoreException e) {
      tell(String.valueOf(e.getMessage()));
    }
  }

  private void ask(KernelSettings settings, Display display, IProgressMonitor progress) {
    Job job = Job.getJobManager().currentJob();
    Runnable outcome;
    try {
      List<KernelOutline> found = settings.readKernels(progress);
      outcome = () -> offer(found);
    } catch (CoreException | LanescopeException e) {
      outcome = () -> tell(String.valueOf(e.getMessage()));
    }
    Runnable answer = outcome;
    if (!display.isDisposed()) {
      display.asyncExec(
          () -> Optional.ofNullable(reading).filter(job::equals).ifPresent(_ -> answer.run()));
    }
  }

  private void offer(List<KernelOutline> found) {
    String chosen = names.getText();
    kernels = found;
    names.setItems(found.stream().map(this::nameOf).toArray(String[]::new));
    tell(found.isEmpty() ? "The file holds no kernel. Choose another." : HELP);
    names.select(Math.max(0, names.indexOf(chosen)));
    choose(names.getSelectionIndex());
  }

  /** Only the symbol tells overloads apart. */
  private String nameOf(KernelOutline kernel) {
    boolean overloaded =
        kernels.stream()
            .anyMatch(
                other ->
                    other.name().equals(kernel.name()) && !other.symbol().equals(kernel.symbol()));
    return overloaded ? kernel.symbol() : kernel.name();
  }

  private void choose(int index) {
    if (index >= 0) {
      arguments.fitTo(kernels.get(index).parameters());
      form.changed().run();
    }
  }

  private void tell(String text) {
    status.setText(text.lines().limit(6).collect(Collectors.joining("\n")).replace("&", "&&"));
    form.root().layout();
  }

  private void cancel() {
    if (reading != null) {
      reading.cancel();
      reading = null;
    }
  }
}
