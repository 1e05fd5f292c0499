def fib(n)
  n < 2 ? n : fib(n - 1) + fib(n - 2)
end

(0..ARGV[0].to_i).each { |n| puts fib(n) }
