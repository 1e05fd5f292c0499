import java.util.List;
import java.util.stream.IntStream;

/** The twin of pipeline.tau. It uses streams, which are quicker here than linked lists. */
public class Pipeline {
  static long sum(List<Integer> xs) {
    return xs.stream().mapToLong(x -> x).sum();
  }

  static List<Integer> evenSquares(int from, int to) {
    return IntStream.range(from, to).filter(x -> x % 2 == 0).map(x -> x * x).boxed().toList();
  }

  static int digitSum(int n) {
    return n == 0 ? 0 : n % 10 + digitSum(n / 10);
  }

  public static void main(String[] args) {
    int rounds = Integer.parseInt(args[0]);
    long total = 0;
    for (int i = 0; i < rounds; i++) {
      int round = i;
      total += sum(evenSquares(round, round + 1000));
      List<Integer> scaled = IntStream.range(0, 1000).map(x -> x * 7 + round).boxed().toList();
      total += scaled.stream().filter(x -> digitSum(x) > 20).count() + sum(scaled);
    }
    System.out.println(total);
  }
}
