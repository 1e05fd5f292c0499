.source closures.tau
.class public Tau
.super java/lang/Object

; counter : (Int) -> () -> Int
.method public static counter(I)LTau$Fn$Int;
    .limit locals 2                 ; 0: step, 1: count
    .limit stack 2
    ; var count = 0;
    .line 4
    iconst_0                        ; [0]
    invokestatic Tau$Cell$Int/make(I)LTau$Cell$Int; ; [0]
    astore_1                        ; []
    ; next
    .line 6
    aload_1                         ; [count]
    iload_0                         ; [count, step]
    invokestatic Tau$counter$next/make(LTau$Cell$Int;I)LTau$Fn$Int; ; [next]
    areturn
.end method

; counter$next : (Cell(Int), Int) -> Int
.method static counter$next(LTau$Cell$Int;I)I
    .limit locals 2                 ; 0: count, 1: step
    .limit stack 3
    ; fun next() = { count := count + step; count };
    .line 5
    aload_0                         ; [count]
    aload_0                         ; [count, count]
    getfield Tau$Cell$Int/value I   ; [count, count]
    iload_1                         ; [count, count, step]
    iadd                            ; [count, count + step]
    putfield Tau$Cell$Int/value I   ; []
    aload_0                         ; [count]
    getfield Tau$Cell$Int/value I   ; [count]
    ireturn
.end method

; f : (Int) -> Int
.method public static f(I)I
    .limit locals 2                 ; 0: factor, 1: tick
    .limit stack 2
    ; val tick = counter(2);
    .line 11
    iconst_2                        ; [2]
    invokestatic Tau/counter(I)LTau$Fn$Int; ; [counter(2)]
    astore_1                        ; []
    ; tick();
    .line 12
    aload_1                         ; [tick]
    invokevirtual Tau$Fn$Int/apply()I ; [tick()]
    pop                             ; []
    ; scaled(tick())
    .line 13
    iload_0                         ; [factor]
    aload_1                         ; [factor, tick]
    invokevirtual Tau$Fn$Int/apply()I ; [factor, tick()]
    invokestatic Tau/f$scaled(II)I  ; [scaled(tick())]
    ireturn
.end method

; f$scaled : (Int, Int) -> Int
.method static f$scaled(II)I
    .limit locals 2                 ; 0: factor, 1: n
    .limit stack 2
    ; fun scaled(n) = n * factor;
    .line 10
    iload_1                         ; [n]
    iload_0                         ; [n, factor]
    imul                            ; [n * factor]
    ireturn
.end method

; counter$next as a value
.class public final Tau$counter$next
.super Tau$Fn$Int

.field private count LTau$Cell$Int;
.field private step I

.method public <init>()V
    .limit locals 1                 ; 0: this
    .limit stack 1
    aload_0                         ; [this]
    invokespecial Tau$Fn$Int/<init>()V ; []
    return
.end method

.method public static make(LTau$Cell$Int;I)LTau$Fn$Int;
    .limit locals 2                 ; 0: count, 1: step
    .limit stack 3
    new Tau$counter$next            ; [new Tau$counter$next]
    dup                             ; [new Tau$counter$next, new Tau$counter$next]
    invokespecial Tau$counter$next/<init>()V ; [Tau$counter$next]
    dup                             ; [Tau$counter$next, Tau$counter$next]
    aload_0                         ; [Tau$counter$next, Tau$counter$next, count]
    putfield Tau$counter$next/count LTau$Cell$Int; ; [Tau$counter$next]
    dup                             ; [Tau$counter$next, Tau$counter$next]
    iload_1                         ; [Tau$counter$next, Tau$counter$next, step]
    putfield Tau$counter$next/step I ; [Tau$counter$next]
    areturn
.end method

.method public apply()I
    .limit locals 1                 ; 0: this
    .limit stack 2
    aload_0                         ; [this]
    getfield Tau$counter$next/count LTau$Cell$Int; ; [count]
    aload_0                         ; [count, this]
    getfield Tau$counter$next/step I ; [count, step]
    invokestatic Tau/counter$next(LTau$Cell$Int;I)I ; [int]
    ireturn
.end method

; () -> Int
.class public abstract Tau$Fn$Int
.super java/lang/Object

.method public <init>()V
    .limit locals 1                 ; 0: this
    .limit stack 1
    aload_0                         ; [this]
    invokespecial java/lang/Object/<init>()V ; []
    return
.end method

.method public abstract apply()I
.end method

; Cell(Int)
.class public final Tau$Cell$Int
.super java/lang/Object

.field public value I

.method public <init>()V
    .limit locals 1                 ; 0: this
    .limit stack 1
    aload_0                         ; [this]
    invokespecial java/lang/Object/<init>()V ; []
    return
.end method

.method public static make(I)LTau$Cell$Int;
    .limit locals 1                 ; 0: value
    .limit stack 3
    new Tau$Cell$Int                ; [new Tau$Cell$Int]
    dup                             ; [new Tau$Cell$Int, new Tau$Cell$Int]
    invokespecial Tau$Cell$Int/<init>()V ; [Tau$Cell$Int]
    dup                             ; [Tau$Cell$Int, Tau$Cell$Int]
    iload_0                         ; [Tau$Cell$Int, Tau$Cell$Int, value]
    putfield Tau$Cell$Int/value I   ; [Tau$Cell$Int]
    areturn
.end method
