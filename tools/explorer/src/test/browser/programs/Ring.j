; Two objects that point at each other.
.class public Ring
.super java/lang/Object
.field next LRing;

.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method

.method public static f()V
    .limit stack 4
    new Ring
    dup
    invokespecial Ring/<init>()V
    astore_0
    aload_0
    new Ring
    dup
    invokespecial Ring/<init>()V
    dup
    aload_0
    putfield Ring/next LRing;
    putfield Ring/next LRing;
    return
.end method
