package org.lanescope.workbench.harness;

import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.testkit.SshServer;

/** Another machine, behind a real sshd. All tests share one, so that the engine is copied once. */
public record RemoteMachine(SshServer ssh) {
  private static RemoteMachine shared;

  /** With its network in order. It is stopped when the workbench exits. */
  public static synchronized RemoteMachine shared() {
    if (shared == null) {
      shared = new RemoteMachine(SshServer.start());
      Runtime.getRuntime().addShutdownHook(new Thread(shared.ssh()::close));
    }
    shared.ssh().network().mend();
    return shared;
  }

  /** Puts a configuration's engine and program on the machine. */
  public ILaunchConfigurationWorkingCopy host(ILaunchConfigurationWorkingCopy configuration) {
    configuration.setAttribute(LaunchAttributes.REMOTE_COMMAND, ssh.command());
    return configuration;
  }

  /** Waits until no engine, program or session is left there. */
  public void awaitIdle() {
    Ui.waitUntil("the remote processes to end", () -> ssh.processes().isEmpty());
  }
}
