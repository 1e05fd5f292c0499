/** The twin of eggs.tau. */
public class Eggs {
  static int drops(int eggs, int floors) {
    if (floors == 0 || floors == 1 || eggs == 1) {
      return floors;
    }
    return 1 + bestFrom(eggs, floors, 1);
  }

  static int worstCase(int eggs, int floors, int at) {
    return Math.max(drops(eggs - 1, at - 1), drops(eggs, floors - at));
  }

  static int bestFrom(int eggs, int floors, int at) {
    if (at == floors) {
      return worstCase(eggs, floors, at);
    }
    return Math.min(worstCase(eggs, floors, at), bestFrom(eggs, floors, at + 1));
  }

  static void report(int eggs, int floors) {
    System.out.println(eggs + " eggs, " + floors + " floors: " + drops(eggs, floors));
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    report(2, n);
    report(3, n - 2);
    report(4, n - 4);
  }
}
