package org.lanescope.hsa.ui;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.lanescope.hsa.HsaSettings;
import org.lanescope.hsa.InstalledAgent;

/** What the controls of the tab ask of it. */
interface Edits {
  /** Changes the settings, and then shows them in every control. */
  void change(UnaryOperator<HsaSettings> change);

  /** The user typed in a field, which must be left as it is. */
  void typed();

  void simulate(boolean simulated);

  void createFolders();

  /** The agent that the program would load; empty on the simulator. */
  Optional<InstalledAgent> installed();
}
