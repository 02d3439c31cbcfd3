package org.lanescope.workbench.harness;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.ui.texteditor.ITextEditor;
import org.lanescope.dsf.ui.InstructionPointer;

/** What the active editor shows of a stop. */
public final class SourceEditor {
  private SourceEditor() {}

  /** Waits until the one instruction pointer in the active editor is on the line with this text. */
  public static void awaitPointerAt(String text) {
    Ui.waitFor(
        "the instruction pointer at " + text,
        SourceEditor::pointedLines,
        lines -> lines.size() == 1 && lines.getFirst().contains(text));
  }

  /** For the UI thread. */
  public static List<String> pointedLines() throws BadLocationException {
    List<String> lines = new ArrayList<>();
    if (Ui.page().getActiveEditor() instanceof ITextEditor editor) {
      IDocument document = editor.getDocumentProvider().getDocument(editor.getEditorInput());
      IAnnotationModel marks =
          editor.getDocumentProvider().getAnnotationModel(editor.getEditorInput());
      for (Iterator<Annotation> all = marks.getAnnotationIterator(); all.hasNext(); ) {
        Annotation mark = all.next();
        if (mark.getType().equals(InstructionPointer.CURRENT)) {
          IRegion line = document.getLineInformationOfOffset(marks.getPosition(mark).getOffset());
          lines.add(document.get(line.getOffset(), line.getLength()));
        }
      }
    }
    return lines;
  }
}
