; `if x then 1 else 0`, from a compiler that forgot a goto. `tau check` explains.
.class public Faulty
.super java/lang/Object

.method public static f(I)I
    .limit locals 1
    .limit stack 2
    iload_0
    ifeq Else
    iconst_1
Else:
    iconst_0
    ireturn
.end method
