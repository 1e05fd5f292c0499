.source gcd.tau
.class public Tau
.super java/lang/Object

; gcd : (Int, Int) -> Int
.method public static gcd(II)I
    .limit locals 2                 ; 0: a, 1: b
    .limit stack 3
Start1:
    ; fun gcd(a, b) = if b == 0 then a else gcd(b, a % b)
    .line 3
    iload_1                         ; [b]
    ifne Else2                      ; []
    iload_0                         ; [a]
    goto End2
Else2:
    iload_1                         ; [b]
    iload_0                         ; [b, a]
    iload_1                         ; [b, a, b]
    irem                            ; [b, a % b]
    istore_1                        ; [b]
    istore_0                        ; []
    goto Start1
End2:
    ireturn
.end method
