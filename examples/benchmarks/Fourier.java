/** The twin of fourier.tau. */
public class Fourier {
  record Complex(double re, double im) {
    Complex plus(Complex z) {
      return new Complex(re + z.re, im + z.im);
    }

    Complex minus(Complex z) {
      return new Complex(re - z.re, im - z.im);
    }

    Complex times(Complex z) {
      return new Complex(re * z.re - im * z.im, re * z.im + im * z.re);
    }
  }

  /** ROOTS[k] is the first 2^k-th root of unity, by the half-angle formulas. */
  static final Complex[] ROOTS = new Complex[10];

  static {
    for (int k = 0; k < ROOTS.length; k++) {
      double c = cosine(k);
      ROOTS[k] = new Complex(c, Math.sqrt(1.0 - c * c));
    }
  }

  static double cosine(int k) {
    return k == 0 ? 1.0 : k == 1 ? -1.0 : Math.sqrt((1.0 + cosine(k - 1)) / 2.0);
  }

  static Complex[] everyOther(Complex[] xs, int start) {
    Complex[] result = new Complex[xs.length / 2];
    for (int i = 0; i < result.length; i++) {
      result[i] = xs[2 * i + start];
    }
    return result;
  }

  static Complex[] fft(Complex[] xs, int level, double sign) {
    int n = xs.length;
    if (n == 1) {
      return xs;
    }
    int half = n / 2;
    Complex[] even = fft(everyOther(xs, 0), level - 1, sign);
    Complex[] odd = fft(everyOther(xs, 1), level - 1, sign);
    Complex turn = new Complex(ROOTS[level].re(), sign * ROOTS[level].im());
    Complex[] result = new Complex[n];
    Complex w = new Complex(1.0, 0.0);
    for (int k = 0; k < half; k++) {
      Complex t = w.times(odd[k]);
      result[k] = even[k].plus(t);
      result[k + half] = even[k].minus(t);
      w = w.times(turn);
    }
    return result;
  }

  static Complex[] spectrum(int[] r, int n, int level) {
    Complex[] xs = new Complex[n];
    for (int i = 0; i < n; i++) {
      xs[i] = new Complex(i < r.length ? r[i] : 0.0, 0.0);
    }
    return fft(xs, level, 1.0);
  }

  static int[] product(int[] p, int[] q, int level) {
    int n = 2 * p.length;
    Complex[] a = spectrum(p, n, level);
    Complex[] b = spectrum(q, n, level);
    Complex[] both = new Complex[n];
    for (int i = 0; i < n; i++) {
      both[i] = a[i].times(b[i]);
    }
    Complex[] back = fft(both, level, -1.0);
    int[] result = new int[n];
    for (int i = 0; i < n; i++) {
      result[i] = (int) Math.floor(back[i].re() / n + 0.5);
    }
    return result;
  }

  public static void main(String[] args) {
    int rounds = Integer.parseInt(args[0]);
    int sum = 0;
    for (int round = 0; round < rounds; round++) {
      int[] p = new int[256];
      int[] q = new int[256];
      for (int i = 0; i < 256; i++) {
        p[i] = (i * i + round) % 10;
        q[i] = (i * 7 + round) % 11;
      }
      for (int c : product(p, q, 9)) {
        sum = (sum * 31 + c) % 1000003;
      }
    }
    System.out.println(sum);
  }
}
