/** The twin of coins.tau. The empty list is null. */
public class Coins {
  record List<T>(T head, List<T> tail) {}

  static int ways(int amount, List<Integer> coins) {
    if (amount == 0) {
      return 1;
    }
    return coins == null || amount < 0
        ? 0
        : ways(amount - coins.head(), coins) + ways(amount, coins.tail());
  }

  static int ackermann(int m, int n) {
    return m == 0 ? n + 1 : n == 0 ? ackermann(m - 1, 1) : ackermann(m - 1, ackermann(m, n - 1));
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    List<Integer> coins = null;
    for (int coin : new int[] {1, 2, 5, 10, 20, 50}) {
      coins = new List<>(coin, coins);
    }
    System.out.println(ways(n, coins));
    int sum = 0;
    for (int i = 0; i < n / 10; i++) {
      sum += ackermann(2, 10 * i);
    }
    System.out.println(sum);
  }
}
