package tau.driver.manual;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.BeforeClass;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameters;
import tau.driver.Outcome;
import tau.driver.Tools;

/** Keeps every page true: its sessions, its commands, its quotations and its links. */
@RunWith(Parameterized.class)
public class ManualTest {
  /** A command that needs no shell and writes no file, and so can run in this JVM. */
  private static final String PLAIN =
      "tau (show|check|run|trace|examples/)(?!.* (-o|--output|c) )[\\w ./=-]*";

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private final Page page;

  public ManualTest(Path file, String text) {
    page = new Page(file, text);
  }

  /** So that no session prints that the toolkit is being built. */
  @BeforeClass
  public static void build() {
    assertEquals(0, Outcome.ofProcess("./tau", "--version").status());
  }

  @Parameters(name = "{0}")
  public static List<Object[]> pages() throws IOException {
    return Page.all().stream().map(page -> new Object[] {page.file(), page.text()}).toList();
  }

  /** A page's sessions run in order, in one folder that looks like the top of the checkout. */
  @Test
  public void eachSessionPrintsWhatItShows() throws IOException {
    Path top = folder.getRoot().toPath();
    for (File entry : new File(".").listFiles()) {
      if (!List.of("build", "dist").contains(entry.getName())) {
        Files.createSymbolicLink(top.resolve(entry.getName()), entry.toPath().toAbsolutePath());
      }
    }
    for (String session : page.blocks("console")) {
      for (String step : ("\n" + session).split("\n\\$ ")) {
        List<String> lines = new ArrayList<>(step.lines().toList());
        if (!lines.isEmpty()) {
          StringBuilder command = new StringBuilder(lines.remove(0));
          while (command.toString().endsWith("\\")) {
            command.append('\n').append(lines.remove(0).substring(1));
          }
          String printed = run(command.toString(), top);
          assertTrue(
              command + " printed:\n" + printed, Page.matches(lines, printed.lines().toList()));
        }
      }
    }
  }

  private static String run(String command, Path top) {
    if (command.matches(".*(--on c|\\bcc )(?s:.*)")) {
      Tools.require("cc");
    } else if (command.startsWith("cup ")) {
      Tools.require("cup");
    }
    if (command.matches(PLAIN) && command.matches(".* (examples|labs)/.*")) {
      List<String> words = List.of(command.split(" +"));
      Outcome outcome = Outcome.ofTau("", words.subList(1, words.size()));
      return outcome.out() + outcome.err();
    }
    ProcessBuilder shell = new ProcessBuilder("sh", "-c", "exec 2>&1; PATH=$PWD:$PATH\n" + command);
    shell.environment().keySet().removeAll(List.of("MAKELEVEL", "MAKEFLAGS"));
    return Outcome.of(shell.directory(top.toFile())).out();
  }

  /** These need files that only the reader has, so just their names and options are checked. */
  @Test
  public void eachCommandForTheReaderExists() throws IOException {
    String makefiles =
        Files.readString(Path.of("Makefile"))
            + Files.readString(Path.of("labs/starter/common/Makefile"));
    for (String line : String.join("", page.blocks("sh")).lines().toList()) {
      List<String> words = new ArrayList<>(List.of(line.replaceFirst(" +[#|>].*", "").split(" +")));
      String program = words.remove(0);
      if (program.matches("(\\./)?tau")) {
        words.add(
            words.get(0).equals("lab") ? 2 : words.get(0).matches("[a-z]+") ? 1 : 0, "--help");
        assertEquals(line, "", Outcome.ofTau("", words).err());
      } else if (program.equals("make") && !words.isEmpty()) {
        assertTrue(line, makefiles.contains("\n" + words.get(0) + ":"));
      }
    }
  }

  @Test
  public void eachQuotationInTheNotesIsFromAFileThatThePageLinksTo() throws IOException {
    if (!page.file().startsWith("book-notes")) {
      return;
    }
    List<List<String>> files = new ArrayList<>();
    for (Path link : page.links()) {
      if (Files.isRegularFile(link) && !link.toString().endsWith(".png")) {
        files.add(quotable(link).stream().map(String::strip).toList());
      }
    }
    for (String block : page.blocks("java|cup|flex|bnfc|tau|c")) {
      List<String> listing = ("...\n" + block + "...").lines().map(String::strip).toList();
      assertTrue(block, files.stream().anyMatch(lines -> Page.matches(listing, lines)));
    }
  }

  /** A patch is quoted as the text that it leaves. */
  private static List<String> quotable(Path file) throws IOException {
    List<String> lines = Files.readAllLines(file);
    return file.toString().endsWith(".patch")
        ? lines.stream()
            .filter(line -> !line.startsWith("-"))
            .map(line -> line.replaceFirst("^.", ""))
            .toList()
        : lines;
  }

  @Test
  public void eachLinkLeadsSomewhere() {
    assertEquals(List.of(), page.links().stream().filter(Files::notExists).toList());
  }
}
