package tau.grader.report;

/** An instructor's change to a mark. */
public record Adjustment(Operation operation, double amount, String reason) {
  /** What is done with the amount. */
  public enum Operation {
    SET,
    ADD,
    ADD_PERCENT
  }

  double applyTo(double score) {
    return switch (operation) {
      case SET -> amount;
      case ADD -> score + amount;
      case ADD_PERCENT -> score * (1 + amount / 100);
    };
  }

  @Override
  public String toString() {
    String signed = (amount < 0 ? "" : "+") + ReportCard.figure(amount);
    String change =
        switch (operation) {
          case SET -> "set to " + ReportCard.figure(amount);
          case ADD -> "adjusted by " + signed;
          case ADD_PERCENT -> "adjusted by " + signed + "%";
        };
    return reason.isEmpty() ? change : change + " (" + reason + ")";
  }
}
