.source fact.tau
.class public Tau
.super java/lang/Object

; f : (Int) -> Int
.method public static f(I)I
    .limit locals 1                 ; 0: x
    .limit stack 3
    ; if x then
    .line 2
    iload_0                         ; [x]
    ifeq Else1                      ; []
    ; x * f (x - 1)
    .line 3
    iload_0                         ; [x]
    iload_0                         ; [x, x]
    iconst_1                        ; [x, x, 1]
    isub                            ; [x, x - 1]
    invokestatic Tau/f(I)I          ; [x, f (x - 1)]
    imul                            ; [x * f (x - 1)]
    goto End1
Else1:
    ; else 1
    .line 4
    iconst_1                        ; [1]
End1:
    ireturn
.end method
