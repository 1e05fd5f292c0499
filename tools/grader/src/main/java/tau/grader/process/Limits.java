package tau.grader.process;

import java.time.Duration;

/** What one process of a student's, with all that it starts, may use. */
public record Limits(Duration time, int memoryMegabytes, int outputMegabytes) {
  public Limits withTime(Duration other) {
    return new Limits(other, memoryMegabytes, outputMegabytes);
  }
}
