package tau.grader.submission;

import java.nio.file.Path;
import java.util.List;

/**
 * All that one student handed in. It is only ever read.
 *
 * @param student the name of the row, and of the student's folders in the gradebook
 * @param name the student's or group's name as the download spells it
 * @param id the number that the course's site gives the student; empty if there is none
 * @param uploads the latest first, where the download tells their order
 */
public record Submission(
    String student, Site site, String name, String id, boolean late, List<Upload> uploads) {
  /** Whose download the files are named for. */
  public enum Site {
    CANVAS,
    MOODLE,
    OTHER
  }

  /** A file or folder of the download, and the name that the student gave it. */
  public record Upload(Path path, String name) {}

  /** A single file or folder. */
  public static Submission of(String student, Path path) {
    Upload upload = new Upload(path, String.valueOf(path.getFileName()));
    return new Submission(student, Site.OTHER, student, "", false, List.of(upload));
  }

  public List<Path> paths() {
    return uploads.stream().map(Upload::path).toList();
  }
}
