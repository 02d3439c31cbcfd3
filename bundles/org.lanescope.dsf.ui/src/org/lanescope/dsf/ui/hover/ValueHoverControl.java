package org.lanescope.dsf.ui.hover;

import java.util.Arrays;
import java.util.Map;
import org.eclipse.core.commands.Command;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.PixelConverter;
import org.eclipse.jface.text.AbstractInformationControl;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IInformationControlExtension2;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.statushandlers.StatusManager;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Variable;

/** A value as a tree, above a line on the other lanes and a way to see them all. */
final class ValueHoverControl extends AbstractInformationControl
    implements IInformationControlExtension2 {
  private static final String ADD_TO_LANES = "org.lanescope.ui.addToLanes";
  private static final int MOST_ROWS = 9;
  private static final int LEAST_CHARACTERS = 44;
  private static final int MOST_CHARACTERS = 90;
  private static final int MARGIN = 6;

  private @Nullable Composite body;
  private boolean filled;

  ValueHoverControl(Shell parent, boolean resizable) {
    super(parent, resizable);
    create();
  }

  @Override
  protected void createContent(Composite parent) {
    body = new Composite(parent, SWT.NONE);
    body.setBackground(parent.getBackground());
    body.setForeground(parent.getForeground());
    GridLayoutFactory.fillDefaults().numColumns(2).margins(MARGIN, MARGIN).applyTo(body);
  }

  @Override
  public void setInput(Object input) {
    if (body != null && input instanceof Hovered hovered) {
      Arrays.stream(body.getChildren()).forEach(Control::dispose);
      GridDataFactory.fillDefaults().span(2, 1).applyTo(label(body, hovered.heading()));
      addTree(body, hovered);
      GridDataFactory.swtDefaults().grab(true, false).applyTo(label(body, hovered.acrossLanes()));
      Button add = new Button(body, SWT.PUSH);
      add.setText("Add to &Lanes View");
      add.addListener(SWT.Selection, _ -> addToLanes(hovered.expression()));
      body.layout();
      filled = true;
    }
  }

  @Override
  public boolean hasContents() {
    return filled;
  }

  @Override
  public Point computeSizeHint() {
    return getShell().computeSize(SWT.DEFAULT, SWT.DEFAULT, true);
  }

  @Override
  public Point computeSizeConstraints(int widthInChars, int heightInChars) {
    return super.computeSizeConstraints(MOST_CHARACTERS + MARGIN, 3 * MOST_ROWS);
  }

  /** The control that takes this one's place when the pointer moves into it. */
  @Override
  public IInformationControlCreator getInformationPresenterControlCreator() {
    return parent -> new ValueHoverControl(parent, true);
  }

  private static void addTree(Composite parent, Hovered hovered) {
    Tree tree = new ValueTree(parent, hovered).control();
    Variable value = hovered.value();
    String line = tree.getItem(0).getText();
    int characters = Math.clamp(line.length() * 5L / 4 + MARGIN, LEAST_CHARACTERS, MOST_CHARACTERS);
    int rows = 1 + Math.min(value.children(), MOST_ROWS - 1);
    GridDataFactory.fillDefaults()
        .span(2, 1)
        .grab(true, true)
        .hint(
            new PixelConverter(tree).convertWidthInCharsToPixels(characters),
            rows * tree.getItemHeight())
        .applyTo(tree);
  }

  private static Label label(Composite parent, String text) {
    Label label = new Label(parent, SWT.NONE);
    label.setText(LegacyActionTools.escapeMnemonics(text));
    label.setBackground(parent.getBackground());
    label.setForeground(parent.getForeground());
    return label;
  }

  private void addToLanes(String expression) {
    dispose();
    IWorkbench workbench = PlatformUI.getWorkbench();
    Command command = workbench.getService(ICommandService.class).getCommand(ADD_TO_LANES);
    try {
      workbench
          .getService(IHandlerService.class)
          .executeCommand(
              ParameterizedCommand.generateCommand(command, Map.of("expression", expression)),
              null);
    } catch (CommandException e) {
      StatusManager.getManager()
          .handle(Status.error("The Lanes view could not be opened.", e), StatusManager.SHOW);
    }
  }
}
