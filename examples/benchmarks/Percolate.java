import java.util.Arrays;

/** The twin of percolate.tau. */
public class Percolate {
  static long seed = 42;

  static int random(int bound) {
    seed = seed * 16807 % 2147483647;
    return (int) (seed % bound);
  }

  static int root(int[] parent, int site) {
    int i = site;
    while (parent[i] != i) {
      parent[i] = parent[parent[i]];
      i = parent[i];
    }
    return i;
  }

  static void union(int[] parent, int[] sizes, int p, int q) {
    int a = root(parent, p);
    int b = root(parent, q);
    if (a == b) {
      return;
    }
    if (sizes[a] < sizes[b]) {
      parent[a] = b;
      sizes[b] += sizes[a];
    } else {
      parent[b] = a;
      sizes[a] += sizes[b];
    }
  }

  static int[] identity(int n) {
    int[] items = new int[n];
    for (int i = 0; i < n; i++) {
      items[i] = i;
    }
    return items;
  }

  static int trial(int n) {
    int top = n * n;
    int bottom = top + 1;
    int[] parent = identity(top + 2);
    int[] sizes = new int[top + 2];
    Arrays.fill(sizes, 1);
    int[] order = identity(top);
    boolean[] open = new boolean[top];
    int opened = 0;
    while (root(parent, top) != root(parent, bottom)) {
      int pick = opened + random(top - opened);
      int site = order[pick];
      order[pick] = order[opened];
      opened++;
      open[site] = true;
      if (site < n) {
        union(parent, sizes, site, top);
      } else if (open[site - n]) {
        union(parent, sizes, site, site - n);
      }
      if (site >= top - n) {
        union(parent, sizes, site, bottom);
      } else if (open[site + n]) {
        union(parent, sizes, site, site + n);
      }
      if (site % n > 0 && open[site - 1]) {
        union(parent, sizes, site, site - 1);
      }
      if (site % n < n - 1 && open[site + 1]) {
        union(parent, sizes, site, site + 1);
      }
    }
    return opened;
  }

  public static void main(String[] args) {
    int trials = Integer.parseInt(args[0]);
    int opened = 0;
    for (int i = 0; i < trials; i++) {
      opened += trial(40);
    }
    System.out.println(opened + " opened, " + opened / trials + " of 1600 on average");
  }
}
