package tau.grader.report;

import java.util.ArrayList;
import java.util.List;

/**
 * Where one student of a class stands: a row of its reports.
 *
 * @param card for work that was not tried, one with no verdicts and the reason as its problem
 */
public record Standing(ReportCard card, Status status, boolean late) {
  /** How far a student's work got. */
  public enum Status {
    TRIED,
    NOT_GRADED_YET,
    SENT_NOTHING
  }

  /** The tests could not mark this work, and no instructor has. */
  public boolean needsALook() {
    return lacks(Status.TRIED);
  }

  /** Whether there is no mark, and the work got just that far. */
  boolean lacks(Status reached) {
    return status == reached && !card.hasMark();
  }

  public String note() {
    List<String> notes = new ArrayList<>(card.notes());
    if (late) {
      notes.add("late");
    }
    return (needsALook() ? "needs a look: " : "") + String.join("; ", notes);
  }
}
