package tau.grader.roster;

import static tau.grader.report.ReportCard.figure;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import tau.grader.report.ReportCard;
import tau.grader.roster.CsvSheet.Line;
import tau.grader.submission.Submission;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.source.Wording;
import tau.util.Lists;

/** A gradebook's export, set against the submissions: who sent what, and the file to import. */
public final class Roster {
  private final CsvSheet sheet;
  private final RosterFormat format;
  private final int markColumn;

  /** Each student on the roster, with the submissions that could be theirs. */
  private final Map<Member, List<String>> works = new LinkedHashMap<>();

  private final List<String> late = new ArrayList<>();

  private Roster(CsvSheet sheet, String column) {
    this.sheet = sheet;
    this.format = RosterFormat.of(sheet.header()).orElseThrow();
    this.markColumn = format.takesMarks() ? markColumn(column) : -1;
    for (Line row : sheet.rows()) {
      Member member = new Member(format, sheet, row);
      if (member.isStudent()) {
        works.put(member, new ArrayList<>());
        maximum(member);
      }
    }
  }

  /** {@code column} names the assignment; it may be empty if the export has only one. */
  public static Roster read(
      Path file, String column, Optional<Instant> due, List<Submission> submissions)
      throws IOException {
    String expected =
        "the header of a CSV from Canvas, Moodle (in English) or GitHub Classroom,"
            + " or has the heading student";
    Roster roster =
        new Roster(
            CsvSheet.read(file, line -> RosterFormat.of(line).isPresent(), expected), column);
    for (Submission work : submissions) {
      for (Member author : roster.authors(work)) {
        roster.works.computeIfAbsent(author, key -> new ArrayList<>()).add(work.student());
        if (author.isLate(due)) {
          roster.late.add(work.student());
        }
      }
    }
    return roster;
  }

  /** Reads a time such as {@code 2027-03-01 23:59:00 UTC}. */
  public static Instant time(String text, Span place) {
    String standard = text.replace("UTC", "Z").replaceFirst("^(\\S{10}) ", "$1T").replace(" ", "");
    try {
      return OffsetDateTime.parse(standard).toInstant();
    } catch (DateTimeParseException e) {
      throw Diagnostic.error(place, text + " is not a time such as 2027-03-01 23:59 UTC")
          .rejection();
    }
  }

  private int markColumn(String column) {
    List<String> all = format.markHeadings(sheet.header());
    List<String> named =
        Lists.filter(all, h -> h.equalsIgnoreCase(column) || title(h).equalsIgnoreCase(column));
    List<String> found = column.isEmpty() || format == RosterFormat.MOODLE_WORKSHEET ? all : named;
    if (found.size() != 1) {
      List<String> quoted = Lists.map(all, heading -> '"' + heading + '"');
      throw Diagnostic.error(
              Span.wholeFile(sheet.header().place().source().name()),
              all.isEmpty() ? "this export has no assignment" : "which assignment takes the marks?")
          .hint(
              all.isEmpty()
                  ? "create the assignment, and export again"
                  : "give --column with one of " + Wording.list(quoted, "or"))
          .rejection();
    }
    return sheet.header().indexOf(found.get(0));
  }

  private static String title(String heading) {
    return heading.replaceAll("^Assignment: | \\(\\w+\\)$", "");
  }

  /** Matches by group, else by the site's number, else by a name that only one student has. */
  private List<Member> authors(Submission work) {
    List<Member> group = members(member -> member.isInGroupOf(work));
    if (!group.isEmpty()) {
      return group;
    }
    List<Member> found =
        members(m -> m.isNumberedLike(work) ? m.hasNumberOf(work) : m.hasNameOf(work));
    return found.size() == 1 ? found : List.of();
  }

  private List<Member> members(Predicate<Member> wanted) {
    return Lists.filter(works.keySet(), wanted);
  }

  public boolean isLate(String student) {
    return late.contains(student);
  }

  /** Why a submission's mark cannot be uploaded, if it cannot. */
  public Optional<String> obstacle(String student) {
    List<List<String>> claims = Lists.filter(works.values(), w -> w.contains(student));
    if (claims.isEmpty()) {
      return Optional.of("it matches no one student on the roster");
    }
    return claims.stream()
        .filter(claim -> claim.size() > 1)
        .findFirst()
        .map(claim -> Wording.list(claim, "and") + " are one student's");
  }

  /** Those who sent nothing. */
  public List<String> absent() {
    return Lists.map(members(member -> worksOf(member).isEmpty()), this::rowName);
  }

  private List<String> worksOf(Member member) {
    return works.getOrDefault(member, List.of());
  }

  private String rowName(Member member) {
    if (!worksOf(member).isEmpty()) {
      return worksOf(member).get(0);
    }
    boolean shared = members(other -> other.label().equals(member.label())).size() > 1;
    return member.label() + (shared ? " (line " + member.row().place().line() + ")" : "");
  }

  /**
   * The table to import. It has only the students who have a mark, since an empty cell would clear
   * one that the site already holds.
   */
  public List<List<String>> upload(Map<String, ReportCard> cards) {
    List<List<String>> table = new ArrayList<>();
    String heading = markColumn < 0 ? "score" : sheet.header().cell(markColumn);
    table.add(filled(sheet.header(), heading));
    pointsPossible().ifPresent(row -> table.add(filled(row, row.cell(markColumn))));
    for (Member member : works.keySet()) {
      ReportCard card = cards.get(rowName(member));
      if (card != null && card.hasMark() && worksOf(member).size() <= 1 && !isExcused(member)) {
        double scale =
            card.points() == 0 ? 1 : maximum(member).orElse(card.points()) / card.points();
        table.add(filled(member.row(), figure(scale * card.score())));
      }
    }
    return table;
  }

  /** Canvas writes EX for a student who is excused, which a mark would undo. */
  private boolean isExcused(Member member) {
    return markColumn >= 0 && member.row().cell(markColumn).equalsIgnoreCase("EX");
  }

  private List<String> filled(Line row, String mark) {
    List<Integer> kept = format.keptColumns(sheet.header());
    List<String> cells = Lists.map(kept, column -> column == markColumn ? mark : row.cell(column));
    if (!kept.contains(markColumn)) {
      cells.add(mark);
    }
    return cells;
  }

  private Optional<Line> pointsPossible() {
    return sheet.rows().stream().filter(row -> row.has("Points Possible")).findFirst();
  }

  /** What the assignment is worth on the site, if the export says. */
  private Optional<Double> maximum(Member member) {
    Line row = pointsPossible().orElse(member.row());
    String cell =
        pointsPossible().isPresent() ? row.cell(markColumn) : sheet.cell(row, "Maximum Grade");
    return Optional.of(cell).filter(text -> !text.isEmpty()).map(row::number).filter(n -> n > 0);
  }
}
