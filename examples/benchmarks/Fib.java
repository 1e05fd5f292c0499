/** The twin of fib.tau. */
public class Fib {
  static int fib(int n) {
    return n < 2 ? n : fib(n - 1) + fib(n - 2);
  }

  public static void main(String[] args) {
    int last = Integer.parseInt(args[0]);
    for (int n = 0; n <= last; n++) {
      System.out.println(fib(n));
    }
  }
}
