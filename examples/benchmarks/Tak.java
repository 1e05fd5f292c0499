/** The twin of tak.tau. */
public class Tak {
  static int tak(int x, int y, int z) {
    return y < x ? tak(tak(x - 1, y, z), tak(y - 1, z, x), tak(z - 1, x, y)) : z;
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    System.out.println(tak(3 * n, 2 * n, n));
  }
}
