package tau.grader.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/**
 * A process and all that it started. A child whose parent has ended is nobody's descendant, so each
 * is also known by a mark that it inherits in its environment. Only Linux shows that mark, and the
 * memory in use; elsewhere the family is the descendants that were seen while the parent ran.
 */
final class ProcessFamily {
  private static final String MARK = "TAU_LAB_JOB";
  private static final int KILL_ROUNDS = 20;

  private final String id = UUID.randomUUID().toString();
  private final Set<String> strangers = processIds();
  private final Set<ProcessHandle> members = ConcurrentHashMap.newKeySet();
  private final Process head;

  ProcessFamily(ProcessBuilder builder) throws IOException {
    builder.environment().put(MARK, id);
    head = builder.start();
  }

  Process head() {
    return head;
  }

  /** The members that are running now. */
  List<ProcessHandle> living() {
    if (head.isAlive()) {
      members.add(head.toHandle());
      head.descendants().forEach(members::add);
    }
    for (String pid : processIds()) {
      if (!strangers.contains(pid) && describe(pid, "environ").contains(id)) {
        ProcessHandle.of(Long.parseLong(pid)).ifPresent(members::add);
      }
    }
    members.removeIf(member -> !member.isAlive() || status(member, "State:").startsWith("Z"));
    return List.copyOf(members);
  }

  long megabytesInUse() {
    return living().stream()
            .mapToLong(member -> Long.parseLong("0" + status(member, "VmRSS:").replace(" kB", "")))
            .sum()
        >> 10;
  }

  /** Goes round again, since a member may start another just before it dies. */
  void kill() {
    for (int round = 0; round < KILL_ROUNDS; round++) {
      List<ProcessHandle> living = living();
      if (living.isEmpty()) {
        return;
      }
      living.forEach(ProcessHandle::destroyForcibly);
      Child.pause(round);
    }
  }

  private static Set<String> processIds() {
    String[] names = new File("/proc").list();
    return Arrays.stream(names == null ? new String[0] : names)
        .filter(name -> Character.isDigit(name.charAt(0)))
        .collect(Collectors.toSet());
  }

  private static String status(ProcessHandle process, String field) {
    return describe(Long.toString(process.pid()), "status")
        .lines()
        .filter(line -> line.startsWith(field))
        .map(line -> line.substring(field.length()).strip())
        .findFirst()
        .orElse("");
  }

  /** Empty if the process has ended or is another user's. */
  private static String describe(String pid, String aspect) {
    try {
      return Files.readString(Path.of("/proc", pid, aspect), ISO_8859_1);
    } catch (IOException e) {
      return "";
    }
  }
}
