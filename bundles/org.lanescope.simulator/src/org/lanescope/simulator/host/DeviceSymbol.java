package org.lanescope.simulator.host;

import org.lanescope.codeobject.Kernel;

/** A kernel or a variable of some GPU code, by the name of its symbol. */
record DeviceSymbol(FatBinary code, String name) {
  Kernel kernel(int gpu) {
    return code.on(gpu)
        .file()
        .kernel(name)
        .orElseThrow(
            () ->
                HipError.INVALID_DEVICE_FUNCTION.because(
                    "The GPU code has no kernel " + name + "."));
  }
}
