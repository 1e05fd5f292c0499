/* The twin of tak.tau. */
#include <stdio.h>
#include <stdlib.h>

static int tak(int x, int y, int z) {
  return y < x ? tak(tak(x - 1, y, z), tak(y - 1, z, x), tak(z - 1, x, y)) : z;
}

int main(int argc, char **argv) {
  if (argc != 2) return 2;
  int n = atoi(argv[1]);
  printf("%d\n", tak(3 * n, 2 * n, n));
}
