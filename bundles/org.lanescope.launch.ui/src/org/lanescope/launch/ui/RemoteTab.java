package org.lanescope.launch.ui;

import java.util.List;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Image;
import org.lanescope.core.LanescopeException;
import org.lanescope.launch.EngineSettings;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.launch.RemoteSettings;
import org.osgi.framework.FrameworkUtil;

/** The tab that puts a launch of any type on another machine. */
final class RemoteTab extends FormTab {
  private static final String ID = "org.lanescope.launch.ui.remoteTab";

  RemoteTab() {
    super(ID);
    setHelpContextId("org.lanescope.help.remoteTab");
  }

  @Override
  public String getId() {
    return ID;
  }

  @Override
  public String getName() {
    return "Remote";
  }

  @Override
  public Image getImage() {
    var icon = FrameworkUtil.getBundle(RemoteTab.class).getEntry("icons/remote.svg");
    return JFaceResources.getResources().get(ImageDescriptor.createFromURL(icon));
  }

  @Override
  List<Field> createFields(Form form) {
    Field command =
        TextField.create(
            form,
            LaunchAttributes.REMOTE_COMMAND,
            "Co&mmand:",
            "Such as ssh gpu1; empty for this machine",
            _ -> {});
    form.note(
        "The debug engine runs behind this command, and is copied there when needed. The paths on"
            + " the other tabs are that machine's; the program is not copied.");
    Field remote =
        TextField.create(
            form,
            LaunchAttributes.REMOTE_FOLDER,
            "Folder &there:",
            "Optional: the project's folder on that machine",
            RemoteTab::checkFolder);
    Field local =
        TextField.create(
            form,
            LaunchAttributes.LOCAL_FOLDER,
            "Folder &here:",
            "The project's folder",
            RemoteTab::checkFolder);
    form.note("Sources and paths are mapped between these two folders.");
    return List.of(
        command,
        remote,
        local,
        TextField.lines(
            form,
            LaunchAttributes.REMOTE_VARIABLES,
            "&Variables there:\n(NAME=value)",
            text -> new EngineSettings("", text).variables()),
        TextField.create(
            form,
            LaunchAttributes.REMOTE_PATIENCE,
            "&Longest silence:",
            "60 seconds; after that the connection counts as lost",
            RemoteSettings::patience));
  }

  private static void checkFolder(String text) {
    if (!text.isBlank() && !text.matches("(/|\\\\|\\$\\{|\\w:).*")) {
      throw new LanescopeException("Give the folder " + text + " by its full path.");
    }
  }
}
