#include <stdio.h>
#include <stdlib.h>

static int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }

int main(int argc, char **argv) {
  int last = argc > 1 ? atoi(argv[1]) : 0;
  for (int n = 0; n <= last; n++) {
    printf("%d\n", fib(n));
  }
  return 0;
}
