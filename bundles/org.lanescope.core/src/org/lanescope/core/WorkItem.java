package org.lanescope.core;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A work-item as the user names it.
 *
 * @param position within the workgroup; in the whole grid if no workgroup is given
 */
public record WorkItem(Dim3 position, @Nullable Dim3 workgroup) {
  private static final Pattern COORDINATES =
      Pattern.compile("(\\d{1,9})(?:,(\\d{1,9})(?:,(\\d{1,9}))?)?");

  /** Each is X, X,Y or X,Y,Z, and what is left out is 0. The workgroup may be blank. */
  public static WorkItem parse(String position, String workgroup) {
    return new WorkItem(coordinates(position), workgroup.isBlank() ? null : coordinates(workgroup));
  }

  private static Dim3 coordinates(String text) {
    Matcher found =
        COORDINATES.matcher(
            text.strip().replaceFirst("^\\((.*)\\)$", "$1").replaceAll(" *, *", ","));
    if (!found.matches()) {
      throw new LanescopeException(
          "\"%s\" are no coordinates. Write X, X,Y or X,Y,Z.".formatted(text.strip()));
    }
    return new Dim3(number(found.group(1)), number(found.group(2)), number(found.group(3)));
  }

  private static int number(@Nullable String digits) {
    return digits == null ? 0 : Integer.parseInt(digits);
  }

  /** Its workgroup, where workgroups have this size. */
  public Dim3 workgroupOf(Dim3 size) {
    return workgroup != null
        ? workgroup
        : new Dim3(position.x() / size.x(), position.y() / size.y(), position.z() / size.z());
  }

  /** Its position within a workgroup of this size. */
  public Dim3 positionIn(Dim3 size) {
    return workgroup != null
        ? position
        : new Dim3(position.x() % size.x(), position.y() % size.y(), position.z() % size.z());
  }

  @Override
  public String toString() {
    return position + (workgroup == null ? " of the grid" : " of workgroup " + workgroup);
  }
}
