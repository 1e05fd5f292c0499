package tau.grader.warm;

import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.Test;
import tau.grader.suite.Labs;

/** Only a script that does nothing but start Java may be replaced by a warm JVM. */
public class JavaCommandTest {
  @Test
  public void theStartersScriptsOnlyStartJava() throws IOException {
    Path starter = Labs.home().resolve("starter/common");
    assertTrue(JavaCommand.isOnlyJava("./compile", starter));
    assertTrue(JavaCommand.isOnlyJava("./compile.cmd", starter));
    assertTrue(JavaCommand.isOnlyJava("/opt/jdk/bin/java", starter));
    assertFalse(JavaCommand.isOnlyJava("./missing", starter));
  }

  @Test
  public void soDoTheUsualHandWrittenOnes() {
    for (String script :
        List.of(
            "java -jar \"$(dirname \"$0\")/tauc.jar\" \"$@\"",
            "cd \"$(dirname \"$0\")\"\njava -cp out Main \"$1\"",
            "dir=`dirname $0`\nexec java -cp \"$dir:$CLASSPATH\" lab3 $1",
            "set -euo pipefail\nDIR=\"$(cd \"$(dirname \"$0\")\" && pwd)\"\n$JAVA_HOME/bin/java Main \"$1\"",
            "export CLASSPATH=out # ours\n\"$JAVA_HOME/bin/java\" -Xss9m \\\n  Main \"${1}\"")) {
      assertTrue(script, JavaCommand.isShellWrapper("#!/usr/bin/env bash\n" + script + "\n"));
    }
    assertTrue(JavaCommand.isBatchWrapper("@echo off\r\njava -jar \"%~dp0c.jar\" %*\r\n"));
  }

  @Test
  public void aScriptThatDoesMoreIsRunForEachTest() {
    for (String script :
        List.of(
            "java Main \"$1\" | grep -v DEBUG",
            "java Main \"$1\" 2>/dev/null",
            "java Main <\"$1\"",
            "java Main \"$1\"\ncat Tau.j",
            "java Main \"$1\" && cat \"$1\"",
            "name=$(basename \"$1\")\njava Main \"$name\" \"$1\"",
            "java Main \"$(basename \"$1\")\" \"$1\"",
            "rm -f out.j\njava Main \"$1\"",
            "timeout 5 java Main \"$1\"",
            "python3 java.py \"$1\"",
            "")) {
      assertFalse(script, JavaCommand.isShellWrapper("#!/bin/sh\n" + script + "\n"));
    }
    assertFalse(JavaCommand.isBatchWrapper("java Main %1\r\ntype Tau.j\r\n"));
    assertFalse(JavaCommand.isBatchWrapper("java Main %1 > Tau.j\r\n"));
  }
}
