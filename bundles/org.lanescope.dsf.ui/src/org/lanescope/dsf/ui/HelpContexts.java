package org.lanescope.dsf.ui;

import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.PlatformUI;

/** Ties controls to the manual. The names are those of the help bundle's contexts.xml. */
public final class HelpContexts {
  private HelpContexts() {}

  public static String id(String name) {
    return "org.lanescope.help." + name;
  }

  /** Makes the help key, in this control, lead to the named part of the manual. */
  public static void attach(Control control, String name) {
    PlatformUI.getWorkbench().getHelpSystem().setHelp(control, id(name));
  }
}
