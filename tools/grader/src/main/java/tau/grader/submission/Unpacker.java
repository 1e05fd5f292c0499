package tau.grader.submission;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import tau.grader.process.Folders;
import tau.grader.submission.ProjectFinder.Candidate;
import tau.grader.submission.ProjectFinder.Sign;
import tau.grader.submission.Submission.Site;
import tau.grader.submission.Submission.Upload;
import tau.source.Wording;
import tau.util.Lists;

/** Copies one submission into an empty folder, and opens its archives until the project shows. */
public final class Unpacker {
  /** How many archives deep a project may lie. */
  private static final int MAX_NESTING = 4;

  private final ProjectFinder finder;
  private final Path top;
  private final Archives archives = Archives.ofOneStudent();
  private final List<String> flags = new ArrayList<>();

  /** A project that is ready to build, and any choice that was made in finding it. */
  public record Unpacked(Path project, List<String> flags) {}

  private Unpacker(ProjectFinder finder, Path top) {
    this.finder = finder;
    this.top = top;
  }

  /** The message of an IOException says, for an instructor, why there is no project. */
  public static Unpacked unpack(Submission submission, ProjectFinder finder, Path folder)
      throws IOException {
    Unpacker unpacker = new Unpacker(finder, folder);
    Path project = unpacker.withPlainPath(unpacker.latestProject(submission));
    Mending.mend(project, finder.landmarksIn(project));
    return new Unpacked(project, List.copyOf(unpacker.flags));
  }

  /** Only Canvas tells the order of uploads. There, the latest archive with a project stands. */
  private Path latestProject(Submission submission) throws IOException {
    List<Upload> uploads = submission.uploads();
    List<Upload> packed = Lists.filter(uploads, upload -> Archives.isNamed(upload.name()));
    if (submission.site() == Site.CANVAS && packed.size() > 1) {
      for (Upload archive : packed) {
        List<Upload> others = Lists.filter(packed, each -> !each.equals(archive));
        List<Candidate> found = open(Lists.filter(uploads, each -> !others.contains(each)));
        if (!found.isEmpty()) {
          flagChoice(archive.name(), others.stream().map(Upload::name).toList());
          return choose(found);
        }
      }
    }
    List<Candidate> found = open(uploads);
    return found.isEmpty() ? ProjectFinder.withoutWrappers(top) : choose(found);
  }

  private List<Candidate> open(List<Upload> uploads) throws IOException {
    Folders.empty(top);
    for (Upload upload : uploads) {
      if (!Files.exists(upload.path())) {
        throw new IOException(upload.name() + " is a link to nothing");
      } else if (!Files.isDirectory(upload.path())) {
        Files.copy(upload.path(), unused(top.resolve(upload.name())), COPY_ATTRIBUTES);
      } else {
        Folders.copy(upload.path(), uploads.size() == 1 ? top : unused(top.resolve(upload.name())));
      }
    }
    for (int depth = 0; ; depth++) {
      Mending.dropLitter(top);
      List<Candidate> found = finder.candidates(top);
      List<Path> closed = archivesOutside(found);
      if (closed.isEmpty() || found.stream().anyMatch(each -> each.sign() != Sign.HAS_BUILD_FILE)) {
        return found;
      }
      if (depth == MAX_NESTING) {
        throw new IOException("the archives lie more than " + MAX_NESTING + " deep");
      }
      for (Path archive : closed) {
        extract(archive);
      }
    }
  }

  private List<Path> archivesOutside(List<Candidate> projects) throws IOException {
    List<Path> files = Lists.map(Folders.contents(top), top::resolve);
    files.removeIf(file -> !Archives.isNamed(Folders.name(file)) || Files.isSymbolicLink(file));
    return Lists.filter(files, file -> !Lists.any(projects, p -> file.startsWith(p.folder())));
  }

  private void extract(Path archive) throws IOException {
    String name = Folders.name(archive);
    try {
      archives.unpack(archive, unused(archive.resolveSibling(Archives.stem(name))).normalize());
    } catch (IOException e) {
      String cause = String.valueOf(e.getMessage()).replace(top + "/", "");
      throw new IOException(
          name + " cannot be unpacked: " + (e instanceof EOFException ? "it was cut short" : cause),
          e);
    }
    Files.delete(archive);
  }

  /** To grade the wrong one of two projects would give a wrong mark, so a tie is not settled. */
  private Path choose(List<Candidate> found) throws IOException {
    Candidate first = found.get(0);
    List<Path> folders = found.stream().map(Candidate::folder).toList();
    if (found.size() > 1
        && found.get(1).depth() == first.depth()
        && found.get(1).sign() == first.sign()) {
      throw new IOException(
          "there is more than one project: " + Wording.list(names(folders), "and"));
    }
    Path project = first.folder();
    List<Path> others = new ArrayList<>(folders.subList(1, folders.size()));
    others.addAll(finder.projectsInside(project));
    archivesOutside(List.of()).stream()
        .filter(file -> !file.startsWith(project) || project.equals(file.getParent()))
        .forEach(others::add);
    flagChoice(
        project.equals(top) ? "the top folder" : "" + top.relativize(project), names(others));
    return project;
  }

  private List<String> names(List<Path> paths) {
    return paths.stream().map(path -> top.relativize(path).toString()).toList();
  }

  private void flagChoice(String chosen, List<String> others) {
    if (!others.isEmpty()) {
      flags.add(chosen + " was graded, and not " + Wording.list(others, "or"));
    }
  }

  /** Few Makefiles and scripts survive a space in their own path, such as "lab 3 (1)" has. */
  private Path withPlainPath(Path folder) throws IOException {
    if (folder.equals(top)) {
      return top;
    }
    String name = Folders.name(folder);
    String plain = name.replaceAll("[^\\w.-]", "_");
    Path here = withPlainPath(Objects.requireNonNull(folder.getParent())).resolve(name);
    return plain.equals(name) ? here : Files.move(here, unused(here.resolveSibling(plain)));
  }

  private static Path unused(Path path) {
    return Files.exists(path, NOFOLLOW_LINKS) ? unused(Path.of(path + "_")) : path;
  }
}
