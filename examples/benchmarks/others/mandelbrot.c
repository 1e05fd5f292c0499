/* The twin of mandelbrot.tau. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static bool is_inside(double cx, double cy) {
  double x = 0, y = 0;
  int i = 0;
  for (; i < 200 && x * x + y * y <= 4.0; i++) {
    double next = x * x - y * y + cx;
    y = 2.0 * x * y + cy;
    x = next;
  }
  return i == 200;
}

int main(int argc, char **argv) {
  if (argc != 2) return 2;
  int size = atoi(argv[1]), count = 0;
  for (int row = 0; row < size; row++) {
    for (int column = 0; column < size; column++) {
      count += is_inside(2.0 * column / size - 1.5, 2.0 * row / size - 1.0);
    }
  }
  printf("%d\n", count);
}
