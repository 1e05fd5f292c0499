package tau.grader.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tau.grader.process.Folders;
import tau.grader.process.Scratch;
import tau.grader.starter.Starter;
import tau.grader.submission.SourceExport;
import tau.grader.submission.Submission;

/**
 * Lays out a class's sources for JPlag.
 *
 * <pre>
 * submissions/NAME/   what each student wrote
 * starter/            the base code, which is no sign of copying
 * known/              the labs' public solutions, as earlier submissions
 * </pre>
 */
public final class Similarity {
  private Similarity() {}

  /** Gives the students of whom no source could be exported. */
  public static List<String> export(List<Submission> submissions, LabSettings settings, Path folder)
      throws IOException {
    Folders.delete(folder);
    SourceExport sources = new SourceExport();
    List<String> missing = new ArrayList<>();
    try (Scratch scratch = new Scratch()) {
      if (settings.has(Key.STARTER)) {
        sources.exportGiven(Path.of(settings.value(Key.STARTER)), folder.resolve("starter"));
      } else if (settings.lastLab() > 0) {
        exportLabs(sources, scratch, folder);
      }
      for (Submission submission : submissions) {
        Path own = folder.resolve("submissions").resolve(submission.student());
        try {
          sources.export(
              BuiltWork.unpack(submission, settings, scratch.fresh("work")).project(), own);
        } catch (IOException alreadyOnItsRow) {
          Folders.delete(own);
        }
        if (Files.notExists(own)) {
          missing.add(submission.student());
        }
      }
    }
    return missing;
  }

  private static void exportLabs(SourceExport sources, Scratch scratch, Path folder)
      throws IOException {
    for (int form : Starter.forms()) {
      Path project = scratch.fresh("starter");
      if (form <= Starter.LAST_SOLVED) {
        Starter.write(project, form);
        sources.exportGiven(project, folder.resolve("starter/after-" + form));
      } else {
        for (Map.Entry<String, String> file : Starter.sources(form).entrySet()) {
          Folders.write(project.resolve(file.getKey()), file.getValue());
        }
        sources.export(project, folder.resolve("known/solution-" + form));
      }
    }
  }
}
