/**
 * The structures through which the kernel driver and the GPU runtime describe a process: the note
 * of a core, queues, packets and the list of code objects. All are little-endian.
 */
@NullMarked
package org.lanescope.corefile.driver;

import org.jspecify.annotations.NullMarked;
