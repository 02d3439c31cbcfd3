package org.lanescope.crash.ui;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.core.runtime.content.IContentType;
import org.eclipse.ui.IEditorDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IEditorAssociationOverride;
import org.jspecify.annotations.Nullable;

/**
 * Offers the editor under Open With for files that are named like logs, and makes it the default
 * for one that begins or ends with a GPU fault. A plain association would take every log.
 */
public final class LogAssociation implements IEditorAssociationOverride {
  private static final Pattern OFFERED = Pattern.compile(".*\\.(log|out|err|txt|md|gz|[oe]\\d+)");
  private static final Pattern SNIFFED = Pattern.compile(".*\\.(log|out|err|[oe]\\d+)");
  private static final int SNIFFED_BYTES = 64 << 10;

  static Optional<File> fileOf(IEditorInput input) {
    return Optional.ofNullable(input instanceof IURIEditorInput located ? located.getURI() : null)
        .filter(uri -> "file".equals(uri.getScheme()) && uri.getAuthority() == null)
        .map(File::new);
  }

  @Override
  public IEditorDescriptor[] overrideEditors(
      IEditorInput input, @Nullable IContentType type, IEditorDescriptor[] editors) {
    return overrideEditors(input.getName(), type, editors);
  }

  @Override
  public IEditorDescriptor[] overrideEditors(
      String name, @Nullable IContentType type, IEditorDescriptor[] editors) {
    return OFFERED.matcher(name).matches()
        ? Stream.concat(Stream.of(editors), Stream.of(ours()))
            .distinct()
            .toArray(IEditorDescriptor[]::new)
        : editors;
  }

  @Override
  public @Nullable IEditorDescriptor overrideDefaultEditor(
      IEditorInput input, @Nullable IContentType type, @Nullable IEditorDescriptor editor) {
    return SNIFFED.matcher(input.getName()).matches()
            && fileOf(input).filter(LogAssociation::showsFault).isPresent()
        ? ours()
        : editor;
  }

  @Override
  public @Nullable IEditorDescriptor overrideDefaultEditor(
      String name, @Nullable IContentType type, @Nullable IEditorDescriptor editor) {
    return editor;
  }

  private static IEditorDescriptor ours() {
    return PlatformUI.getWorkbench().getEditorRegistry().findEditor(CrashEditor.ID);
  }

  /** A program, such as a.out, may hold the words too, but has zero bytes. */
  private static boolean showsFault(File file) {
    if (!file.isFile()) {
      return false;
    }
    try (InputStream in = new FileInputStream(file)) {
      String head = new String(in.readNBytes(SNIFFED_BYTES), StandardCharsets.ISO_8859_1);
      in.skipNBytes(Math.max(0, file.length() - 2 * SNIFFED_BYTES));
      String ends = head + new String(in.readNBytes(SNIFFED_BYTES), StandardCharsets.ISO_8859_1);
      return ends.indexOf(0) < 0 && FaultWords.occurIn(ends);
    } catch (IOException unreadable) {
      return false;
    }
  }
}
