import sys


def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


for n in range(int(sys.argv[1]) + 1):
    print(fib(n))
