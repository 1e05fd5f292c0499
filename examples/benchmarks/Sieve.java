import java.util.Arrays;

/** The twin of sieve.tau. */
public class Sieve {
  static int countPrimes(int limit) {
    boolean[] isPrime = new boolean[limit + 1];
    Arrays.fill(isPrime, true);
    int count = 0;
    for (int i = 2; i <= limit; i++) {
      if (isPrime[i]) {
        count++;
        for (int multiple = 2 * i; multiple <= limit; multiple += i) {
          isPrime[multiple] = false;
        }
      }
    }
    return count;
  }

  public static void main(String[] args) {
    int limit = Integer.parseInt(args[0]);
    int total = 0;
    for (int more = 0; more < 100; more++) {
      total += countPrimes(limit + more);
    }
    System.out.println(total);
  }
}
