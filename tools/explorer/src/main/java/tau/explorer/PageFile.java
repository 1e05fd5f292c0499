package tau.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import tau.runtime.Stop;

/** Where a page is written. One that reloads has a script beside it while the command runs. */
public record PageFile(Path path, boolean reloads) {
  private static final String DOCTYPE = "<!doctype html>";

  private Path announcer() {
    return path.resolveSibling("." + path.getFileName() + ".js");
  }

  /** The version is announced last, so that the open page never loads half of the new one. */
  public void write(WebPage page) throws IOException {
    if (Files.isRegularFile(path) && !isReplaceable()) {
      throw Stop.usage(
          "the page would overwrite "
              + path
              + ", which is not a web page\n  hint: name another file");
    }
    Path folder = path.getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    WebPage.Reloading reloading =
        new WebPage.Reloading(
            String.valueOf(announcer().getFileName()), System.currentTimeMillis());
    Files.write(path, page.html(reloads ? reloading : null).getBytes(UTF_8));
    if (reloads) {
      Files.writeString(announcer(), "announceVersion(" + reloading.version() + ");\n");
      announcer().toFile().deleteOnExit();
    }
  }

  /** Any other file might be one that the program, or a student's compiler, reads. */
  private boolean isReplaceable() throws IOException {
    try (InputStream in = Files.newInputStream(path)) {
      String start = new String(in.readNBytes(DOCTYPE.length()), UTF_8);
      return start.isEmpty()
          || start.equalsIgnoreCase(DOCTYPE)
          || path.toString().endsWith(".html");
    }
  }
}
