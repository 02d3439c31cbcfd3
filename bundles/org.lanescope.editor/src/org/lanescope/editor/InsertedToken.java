package org.lanescope.editor;

import org.eclipse.cdt.core.parser.IToken;
import org.jspecify.annotations.Nullable;

/** A token that the source does not hold. */
final class InsertedToken implements IToken {
  private final String image;
  private final int offset;
  private final int endOffset;
  private int type;
  private @Nullable IToken next;

  InsertedToken(int type, String image, IToken place) {
    this(type, image, place.getOffset(), place.getEndOffset());
  }

  InsertedToken(int type, String image, int offset, int endOffset) {
    this.type = type;
    this.image = image;
    this.offset = offset;
    this.endOffset = endOffset;
  }

  @Override
  public int getType() {
    return type;
  }

  @Override
  public void setType(int type) {
    this.type = type;
  }

  @Override
  public String getImage() {
    return image;
  }

  @Override
  public char[] getCharImage() {
    return image.toCharArray();
  }

  @Override
  public int getOffset() {
    return offset;
  }

  @Override
  public int getEndOffset() {
    return endOffset;
  }

  @Override
  public int getLength() {
    return endOffset - offset;
  }

  @Override
  public @Nullable IToken getNext() {
    return next;
  }

  @Override
  public void setNext(@Nullable IToken next) {
    this.next = next;
  }

  @Override
  public boolean isOperator() {
    return type == tCOMMA;
  }
}
