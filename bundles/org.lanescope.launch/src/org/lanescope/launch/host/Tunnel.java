package org.lanescope.launch.host;

import org.lanescope.core.PrivateSocket;
import org.lanescope.dsf.EngineConnection;
import org.lanescope.dsf.EngineListener;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.HostRequests;

/** Carries GDB's protocol between a socket on this machine and an engine on another. */
record Tunnel(PrivateSocket socket) implements EngineListener {
  /** Gives the path for GDB. The socket is closed with the connection. */
  static String open(EngineConnection connection) {
    PrivateSocket socket = PrivateSocket.open();
    Engine engine = connection.engine();
    connection.addListener(new Tunnel(socket));
    socket.listen(bytes -> engine.gdbSent(new HostRequests.GdbBytes(bytes)), engine::gdbLeft);
    if (connection.isClosed()) {
      socket.close();
    }
    return socket.path().toString();
  }

  @Override
  public void toGdb(HostRequests.GdbBytes sent) {
    socket.send(sent.bytes());
  }

  @Override
  public void disconnected() {
    socket.close();
  }
}
