package org.lanescope.ui.views;

import java.util.function.Consumer;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.lanescope.ui.widgets.GridCanvas;

/** Builds actions and menus from lambdas. */
final class Actions {
  private Actions() {}

  static IAction command(String text, Runnable command) {
    return action(text, IAction.AS_PUSH_BUTTON, action -> command.run());
  }

  static IAction toggle(String text, boolean on, Consumer<Boolean> toggled) {
    IAction toggle =
        action(text, IAction.AS_CHECK_BOX, action -> toggled.accept(action.isChecked()));
    toggle.setChecked(on);
    return toggle;
  }

  /** One of several choices in a menu. */
  static IAction choice(String text, boolean chosen, Runnable choose) {
    IAction choice =
        action(
            text,
            IAction.AS_RADIO_BUTTON,
            action -> {
              if (action.isChecked()) {
                choose.run();
              }
            });
    choice.setChecked(chosen);
    return choice;
  }

  /** Gives an action the icon of this name, for the toolbar. */
  static IAction withIcon(String icon, IAction action) {
    ResourceLocator.imageDescriptorFromBundle(Actions.class, "icons/" + icon + ".svg")
        .ifPresent(action::setImageDescriptor);
    action.setToolTipText(LegacyActionTools.removeMnemonics(action.getText()));
    return action;
  }

  /** A toolbar button that opens a menu, which is filled each time. */
  static IAction dropDown(String text, Control owner, Consumer<IMenuManager> fill) {
    MenuManager menu = menu(owner, fill);
    return new Action(text, IAction.AS_PUSH_BUTTON) {
      @Override
      public void runWithEvent(Event event) {
        Menu popup = menu.createContextMenu(owner);
        if (event.widget instanceof ToolItem item) {
          Rectangle bounds = item.getBounds();
          popup.setLocation(item.getParent().toDisplay(bounds.x, bounds.y + bounds.height));
        }
        popup.setVisible(true);
      }
    };
  }

  /** Puts a view's buttons in its menu too, which the keyboard reaches. */
  static void repeatToolBarInMenu(IActionBars bars) {
    for (IContributionItem item : bars.getToolBarManager().getItems()) {
      if (item instanceof ActionContributionItem button) {
        bars.getMenuManager().add(button.getAction());
      }
    }
  }

  /** Gives a control a context menu, which is filled each time. */
  static void contextMenu(Control control, Consumer<IMenuManager> fill) {
    control.setMenu(menu(control, fill).createContextMenu(control));
  }

  static IMenuManager submenu(String text, Consumer<IMenuManager> fill) {
    MenuManager menu = new MenuManager(text);
    fill.accept(menu);
    return menu;
  }

  /** Adds the commands that every grid has. */
  static void addGridCommands(IMenuManager menu, GridCanvas canvas, Runnable copyAll) {
    IAction edit = command("&Edit Value\tEnter", canvas::edit);
    edit.setEnabled(canvas.isEditable());
    menu.add(edit);
    IAction copy = command("&Copy", canvas::copy);
    copy.setActionDefinitionId(IWorkbenchCommandConstants.EDIT_COPY);
    menu.add(copy);
    menu.add(command("Copy &All as CSV", copyAll));
    menu.add(new Separator());
  }

  private static MenuManager menu(Control owner, Consumer<IMenuManager> fill) {
    MenuManager menu = new MenuManager();
    menu.setRemoveAllWhenShown(true);
    menu.addMenuListener(fill::accept);
    owner.addDisposeListener(event -> menu.dispose());
    return menu;
  }

  private static IAction action(String text, int style, Consumer<IAction> run) {
    return new Action(text, style) {
      @Override
      public void run() {
        run.accept(this);
      }
    };
  }
}
