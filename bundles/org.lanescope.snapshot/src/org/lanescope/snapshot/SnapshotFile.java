package org.lanescope.snapshot;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.impl.BinaryResourceImpl;
import org.lanescope.core.LanescopeException;
import org.lanescope.snapshot.model.SavedState;
import org.lanescope.snapshot.model.SnapshotPackage;

/**
 * The container: a line with the format's number, then in gzip a count of parts and each part after
 * its length. The first part is the model in EMF's binary form; the others are its blobs.
 */
record SnapshotFile(SavedState state, List<byte[]> blobs) {
  private static final int BUFFER_BYTES = 1 << 16;
  private static final long MAX_UNPACKED_BYTES = 4L << 30;

  /** More than a part costs beside its bytes, so that empty parts count against the limit too. */
  private static final int PART_OVERHEAD = 32;

  void writeTo(Path file) throws IOException {
    Resource resource = new BinaryResourceImpl();
    resource.getContents().add(state);
    ByteArrayOutputStream model = new ByteArrayOutputStream();
    resource.save(
        model,
        Map.of(BinaryResourceImpl.OPTION_VERSION, BinaryResourceImpl.BinaryIO.Version.VERSION_1_1));
    List<byte[]> parts = Stream.concat(Stream.of(model.toByteArray()), blobs.stream()).toList();
    if (parts.stream().mapToLong(part -> (long) part.length + PART_OVERHEAD).sum()
        > MAX_UNPACKED_BYTES) {
      throw new LanescopeException(
          "A snapshot holds at most 4 GiB before compression. Save one rank's log, or a core.");
    }
    try (OutputStream raw = Files.newOutputStream(file)) {
      SnapshotHeader.write(raw);
      try (DataOutputStream out =
          new DataOutputStream(new BufferedOutputStream(new QuickGzip(raw), BUFFER_BYTES))) {
        out.writeInt(parts.size());
        for (byte[] part : parts) {
          out.writeInt(part.length);
          out.write(part);
        }
      }
    }
  }

  static SnapshotFile read(Path file) throws IOException {
    try (InputStream raw = new BufferedInputStream(Files.newInputStream(file))) {
      SnapshotHeader.requireFormat(file, raw);
      List<byte[]> parts =
          readParts(
              file,
              new DataInputStream(
                  new BufferedInputStream(new GZIPInputStream(raw, BUFFER_BYTES), BUFFER_BYTES)));
      EPackage.Registry.INSTANCE.putIfAbsent(SnapshotPackage.eNS_URI, SnapshotPackage.eINSTANCE);
      // A resource outside any resource set has no means of loading what the file may refer to.
      Resource resource = new BinaryResourceImpl();
      resource.load(new ByteArrayInputStream(parts.getFirst()), Map.of());
      return new SnapshotFile(
          (SavedState) resource.getContents().getFirst(), parts.subList(1, parts.size()));
    }
  }

  /** Reads to the end, where gzip checks its sum, before anything is believed. */
  private static List<byte[]> readParts(Path file, DataInputStream in) throws IOException {
    List<byte[]> parts = new ArrayList<>();
    long total = 0;
    for (int count = in.readInt(); count > 0; count--) {
      int length = in.readInt();
      total += Integer.toUnsignedLong(length) + PART_OVERHEAD;
      if (total > MAX_UNPACKED_BYTES) {
        throw new LanescopeException(
            "The snapshot "
                + file
                + " is damaged: it claims more than the limit of 4 GiB. Copy it again.");
      }
      parts.add(in.readNBytes(length));
      if (parts.getLast().length < length) {
        throw new EOFException();
      }
    }
    if (in.read() >= 0) {
      throw new IOException("bytes follow the last part");
    }
    return parts;
  }

  /** Registers compress well at any level, and a full GPU has hundreds of megabytes of them. */
  private static final class QuickGzip extends GZIPOutputStream {
    QuickGzip(OutputStream out) throws IOException {
      super(out, BUFFER_BYTES);
      def.setLevel(Deflater.BEST_SPEED);
    }
  }
}
