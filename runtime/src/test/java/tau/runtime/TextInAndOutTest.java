package tau.runtime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** A program's files and standard streams lose no text. */
public class TextInAndOutTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private Path file(byte[] bytes) throws IOException {
    return Files.write(folder.getRoot().toPath().resolve("notes.txt"), bytes);
  }

  @Test
  public void onlyAByteOrderMarkAtTheStartIsSkipped() throws IOException {
    byte[] bytes = "\uFEFFa\n\uFEFFb".getBytes(UTF_8);
    assertEquals("a\n\uFEFFb", TextFiles.read(file(bytes).toString()));
    for (int run = 0; run < 2; run++) {
      try (Redirection streams = new Redirection()) {
        streams.in(new ByteArrayInputStream(bytes));
        assertEquals(List.of("a", "\uFEFFb"), List.of(Input.line(), Input.line()));
      }
    }
  }

  @Test
  public void bytesThatAreNotUtf8Fail() throws IOException {
    byte[] latin1 = "café".getBytes(ISO_8859_1);
    String path = file(latin1).toString();
    assertEquals(
        "cannot read " + path + " (it is not UTF-8 text)",
        assertThrows(Failure.class, () -> TextFiles.read(path)).getMessage());
    try (Redirection streams = new Redirection()) {
      streams.in(new ByteArrayInputStream(latin1));
      assertEquals(
          "cannot read the input: it is not UTF-8 text",
          assertThrows(Failure.class, Input::line).getMessage());
    }
  }

  @Test
  public void writingFollowsALinkAndKeepsPermissions() throws IOException {
    Path file = file("old".getBytes(UTF_8));
    assumeTrue(file.getFileSystem().supportedFileAttributeViews().contains("posix"));
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-----"));
    Path link = Files.createSymbolicLink(file.resolveSibling("link"), file);
    TextFiles.write(link.toString(), "new");
    assertTrue(Files.isSymbolicLink(link));
    assertEquals("new", Files.readString(file));
    assertEquals("rwxr-----", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
    assertEquals(2, folder.getRoot().list().length);
  }

  @Test
  public void halfAPairDoesNotWaitForTheNextRun() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (String half : List.of("\uD83D", "\uDE00")) {
      try (Redirection streams = new Redirection()) {
        streams.out(out);
        Output.write(half);
      }
    }
    assertEquals("??", out.toString(UTF_8));
  }
}
