/* The twin of sieve.tau. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static int count_primes(int limit) {
  bool *is_prime = malloc((size_t)limit + 1);
  if (!is_prime) exit(3);
  for (int i = 0; i <= limit; i++) is_prime[i] = true;
  int count = 0;
  for (int i = 2; i <= limit; i++) {
    if (is_prime[i]) {
      count++;
      for (int multiple = 2 * i; multiple <= limit; multiple += i) is_prime[multiple] = false;
    }
  }
  free(is_prime);
  return count;
}

int main(int argc, char **argv) {
  if (argc != 2) return 2;
  int limit = atoi(argv[1]), total = 0;
  for (int more = 0; more < 100; more++) total += count_primes(limit + more);
  printf("%d\n", total);
}
