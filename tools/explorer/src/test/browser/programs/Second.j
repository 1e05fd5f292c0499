; The fault is not in the first method.
.class public Second
.super java/lang/Object

.method public static sound()V
    .limit stack 0
    return
.end method

.method public static f(I)I
    .limit stack 2
    iload_0
    ifeq Else
    iconst_1
Else:
    iconst_0
    ireturn
.end method
