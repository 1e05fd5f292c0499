; Counts down from 3. Try `tau run`, `tau trace` and `tau show cfg` on it.
.class public Countdown
.super java/lang/Object

.method public static main([Ljava/lang/String;)V
    .limit locals 2
    .limit stack 2
    iconst_3
    istore_1
Loop:
    getstatic java/lang/System/out Ljava/io/PrintStream;
    iload_1
    invokevirtual java/io/PrintStream/println(I)V
    iinc 1 -1
    iload_1
    ifgt Loop
    return
.end method
