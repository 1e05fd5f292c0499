.source let.tau
.class public Tau
.super java/lang/Object

; f : (Int) -> Int
.method public static f(I)I
    .limit locals 2                 ; 0: x, 1: a
    .limit stack 3
    ; fun f(x) = let a = x + 3 * 4 in 5 + 6 * a
    .line 3
    iload_0                         ; [x]
    iconst_3                        ; [x, 3]
    iconst_4                        ; [x, 3, 4]
    imul                            ; [x, 3 * 4]
    iadd                            ; [x + 3 * 4]
    istore_1                        ; []
    iconst_5                        ; [5]
    bipush 6                        ; [5, 6]
    iload_1                         ; [5, 6, a]
    imul                            ; [5, 6 * a]
    iadd                            ; [5 + 6 * a]
    ireturn
.end method
