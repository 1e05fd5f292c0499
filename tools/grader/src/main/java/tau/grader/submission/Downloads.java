package tau.grader.submission;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tau.grader.process.Folders;
import tau.grader.submission.Submission.Site;
import tau.grader.submission.Submission.Upload;
import tau.util.Lists;

/**
 * A folder of a class's work, sorted by student. Each entry is in a submission or is ignored.
 *
 * @param ignored hidden files, litter, and the instructor's own files
 */
public record Downloads(List<Submission> submissions, List<Path> ignored) {
  /** {@code NAME_LATE_USER_FILE_TITLE}, or {@code NAME_USER_text.html} for a text entry. */
  private static final Pattern CANVAS =
      Pattern.compile(
          "(?:(?<name>.*?)_)??(?<late>(?i)LATE_)?(?<id>\\d+|anon_\\w{5})_"
              + "(?:(?<order>\\d+)_(?<title>.+)|(?:text|link)\\.html)");

  /** A folder {@code NAME_NUMBER_assignsubmission_file}, or a file with its title after that. */
  private static final Pattern MOODLE =
      Pattern.compile("(?<name>.+?)_(?<id>\\d+)_assignsubmission_[a-z]+_?(?<title>.*)");

  /** Canvas numbers a name that the student has used before: Main-1.java, lab.tar-2.gz. */
  private static final Pattern REPEATED =
      Pattern.compile("-\\d{1,2}(?=(?!\\.jar$)(\\.[a-zA-Z]\\w*)?$)");

  /** What `gh classroom clone student-repos` calls its folder, after the assignment's name. */
  private static final String CLASSROOM = "-submissions";

  /** One entry of the folder, with what its name tells. {@code order} is higher for later ones. */
  private record Part(
      Site site, String name, String id, boolean late, BigInteger order, Upload upload) {
    String student() {
      return name.isEmpty() ? id : name + "_" + id;
    }
  }

  /** Unpacks a whole class's archive in a folder, and gives the place of the submissions there. */
  public static Path unpack(Path archive, Path folder) throws IOException {
    Path top = folder.resolve(Archives.stem(Folders.name(archive)));
    Archives.ofAClass().unpack(archive, top);
    List<Path> entries = Lists.filter(Folders.visibleEntries(top), e -> !Litter.is(e));
    boolean wrapped =
        entries.size() == 1
            && Files.isDirectory(entries.get(0), NOFOLLOW_LINKS)
            && !MOODLE.matcher(Folders.name(entries.get(0))).matches();
    return wrapped ? entries.get(0) : top;
  }

  /** {@code own} are files of the instructor's that may lie in the folder. */
  public static Downloads in(Path folder, List<Path> own) throws IOException {
    List<Path> ignored = new ArrayList<>();
    List<Path> plain = new ArrayList<>();
    Map<String, List<Part>> named = new LinkedHashMap<>();
    for (Path entry : Folders.entries(folder)) {
      String name = Folders.name(entry);
      Matcher moodle = MOODLE.matcher(name);
      Matcher canvas = CANVAS.matcher(name);
      if (name.startsWith(".") || Litter.is(entry) || isAmong(entry, own)) {
        ignored.add(entry);
      } else if (moodle.matches() || (canvas.matches() && !Files.isDirectory(entry))) {
        Part part = moodle.matches() ? fromMoodle(entry, moodle) : fromCanvas(entry, canvas);
        named.computeIfAbsent(part.site() + part.id(), key -> new ArrayList<>()).add(part);
      } else {
        plain.add(entry);
      }
    }
    List<Submission> all = new ArrayList<>();
    for (List<Part> parts : named.values()) {
      if (isOneStudents(parts, named.values())) {
        all.add(gathered(parts));
      } else {
        parts.forEach(part -> plain.add(part.upload().path()));
      }
    }
    List<String> taken = Lists.map(all, Submission::student);
    plain.forEach(entry -> taken.add(student(entry)));
    for (Path entry : plain) {
      // An archive keeps its suffix if it would otherwise share a name with another submission.
      boolean clash = taken.stream().filter(student(entry)::equalsIgnoreCase).count() > 1;
      all.add(Submission.of(clash ? Folders.name(entry) : student(entry), entry));
    }
    all.sort(Comparator.comparing(Submission::student));
    return new Downloads(List.copyOf(all), List.copyOf(ignored));
  }

  private static boolean isAmong(Path entry, List<Path> files) throws IOException {
    for (Path file : files) {
      if (Files.exists(file) && Files.exists(entry) && Files.isSameFile(entry, file)) {
        return true;
      }
    }
    return false;
  }

  private static Part fromCanvas(Path entry, Matcher name) {
    String title = Objects.requireNonNullElse(name.group("title"), "entry.html");
    String student = Objects.requireNonNullElse(name.group("name"), "");
    BigInteger order = new BigInteger(Objects.requireNonNullElse(name.group("order"), "0"));
    Upload upload = new Upload(entry, REPEATED.matcher(title).replaceFirst(""));
    return new Part(
        Site.CANVAS, student, name.group("id"), name.group("late") != null, order, upload);
  }

  private static Part fromMoodle(Path entry, Matcher name) {
    Upload upload =
        new Upload(entry, name.group("title").isEmpty() ? "upload" : name.group("title"));
    return new Part(
        Site.MOODLE, name.group("name"), name.group("id"), false, BigInteger.ZERO, upload);
  }

  /**
   * Other names can look like Canvas's, as {@code lab_3_2027_NAME.zip} does. In a true download a
   * student has one name, and each file a number of its own. Several archives are taken for one
   * student's only if no other has that name, and more than two only if there are others.
   */
  private static boolean isOneStudents(List<Part> parts, Collection<List<Part>> students) {
    if (parts.get(0).site() != Site.CANVAS) {
      return true;
    }
    long archives =
        parts.stream().map(p -> p.upload().name()).filter(Archives::isNamed).distinct().count();
    String name = parts.get(0).name();
    long namesakes = students.stream().filter(other -> other.get(0).name().equals(name)).count();
    return parts.stream().map(Part::name).distinct().count() == 1
        && parts.stream().map(part -> part.order() + "" + part.late()).distinct().count()
            == parts.size()
        && (archives <= 1 || (namesakes == 1 && (students.size() > 1 || archives == 2)));
  }

  /** Of files with one title, the latest stands. A late archive replaces all that came on time. */
  private static Submission gathered(List<Part> parts) {
    List<Part> latestFirst =
        parts.stream()
            .sorted(Comparator.comparing(Part::order).thenComparing(Part::late).reversed())
            .toList();
    Part latest = latestFirst.get(0);
    boolean resubmitted = latest.late() && Archives.isNamed(latest.upload().name());
    Set<String> titles = new HashSet<>();
    List<Upload> uploads =
        latestFirst.stream()
            .filter(part -> part.late() || !resubmitted)
            .map(Part::upload)
            .filter(upload -> Files.isDirectory(upload.path()) || titles.add(upload.name()))
            .toList();
    return new Submission(
        latest.student(), latest.site(), latest.name(), latest.id(), latest.late(), uploads);
  }

  /** An entry's name, without an archive's suffix or GitHub Classroom's prefix. */
  private static String student(Path entry) {
    String name = Folders.name(entry);
    if (!Files.isDirectory(entry)) {
      return Archives.stem(name);
    }
    String folder = String.valueOf(entry.toAbsolutePath().resolve("..").normalize().getFileName());
    String prefix = folder.substring(0, Math.max(0, folder.length() - CLASSROOM.length())) + "-";
    String rest = name.startsWith(prefix) ? name.substring(prefix.length()) : "";
    return folder.endsWith(CLASSROOM) && rest.matches("[^.].*") ? rest : name;
  }
}
