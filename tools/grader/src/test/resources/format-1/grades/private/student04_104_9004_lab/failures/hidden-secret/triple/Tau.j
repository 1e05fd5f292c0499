.class public Tau
.super java/lang/Object
.method public static f(I)I
.limit stack 2
.limit locals 1
iload_0
ldc 4
imul
ireturn
.end method


