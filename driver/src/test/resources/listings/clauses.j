.source clauses.tau
.class public Tau
.super java/lang/Object

; fib : (Int) -> Int
.method public static fib(I)I
    .limit locals 1                 ; 0: n
    .limit stack 3
    ; fun fib(n) = fib(n - 1) + fib(n - 2)
    .line 3
    iload_0                         ; [n]
    tableswitch 0 1
        Case1_0                     ; 0
        Case1_1                     ; 1
        default : Default1
Case1_0:
    ; fun fib(0) = 2
    .line 4
    iconst_2                        ; [2]
    goto End1
Case1_1:
    ; fun fib(1) = 1
    .line 5
    iconst_1                        ; [1]
    goto End1
Default1:
    ; fun fib(n) = fib(n - 1) + fib(n - 2)
    .line 3
    iload_0                         ; [n]
    iconst_1                        ; [n, 1]
    isub                            ; [n - 1]
    invokestatic Tau/fib(I)I        ; [fib(n - 1)]
    iload_0                         ; [fib(n - 1), n]
    iconst_2                        ; [fib(n - 1), n, 2]
    isub                            ; [fib(n - 1), n - 2]
    invokestatic Tau/fib(I)I        ; [fib(n - 1), fib(n - 2)]
    iadd                            ; [fib(n - 1) + fib(n - 2)]
End1:
    ireturn
.end method
