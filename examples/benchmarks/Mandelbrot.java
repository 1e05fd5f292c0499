/** The twin of mandelbrot.tau. */
public class Mandelbrot {
  static boolean isInside(double cx, double cy) {
    double x = 0;
    double y = 0;
    int i = 0;
    for (; i < 200 && x * x + y * y <= 4.0; i++) {
      double next = x * x - y * y + cx;
      y = 2.0 * x * y + cy;
      x = next;
    }
    return i == 200;
  }

  public static void main(String[] args) {
    int size = Integer.parseInt(args[0]);
    int count = 0;
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        if (isInside(2.0 * column / size - 1.5, 2.0 * row / size - 1.0)) {
          count++;
        }
      }
    }
    System.out.println(count);
  }
}
