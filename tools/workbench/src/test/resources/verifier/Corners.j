; Valid methods that stand at the edges of the verifier's rules, as seeds for mutation.
.class public Corners
.super java/util/ArrayList
.field count I
.field next LCorners;

.method public <init>(I)V
    .limit stack 3
    .limit locals 3
    aload_0
    iload_1
    putfield Corners/count I
    aload_0
    iload_1
    ifle Empty
    iload_1
    invokespecial java/util/ArrayList/<init>(I)V
    goto Made
Empty:
    invokespecial java/util/ArrayList/<init>()V
Made:
    aload_0
    dup
    putfield Corners/next LCorners;
    return
.end method

.method public <init>()V
    .limit stack 2
    .limit locals 2
    .catch all from Start to End using Failed
    aload_0
    astore_1
Start:
    aload_1
    iconst_1
    invokespecial Corners/<init>(I)V
End:
    return
Failed:
    athrow
.end method

.method static fresh(I)Ljava/lang/Object;
    .limit stack 3
    .limit locals 3
    .catch java/lang/RuntimeException from Again to Made using Failed
Again:
    new java/lang/StringBuilder
    astore_1
    aload_1
    dup
    astore_2
    invokespecial java/lang/StringBuilder/<init>()V
Made:
    iinc 0 -1
    iload_0
    ifgt Again
    aload_2
    areturn
Failed:
    areturn
.end method

.method guarded(LCorners;Ljava/util/ArrayList;[I)Ljava/lang/Object;
    .limit stack 3
    .limit locals 4
    aload_1
    getfield java/util/AbstractList/modCount I
    aload_0
    swap
    iconst_1
    invokevirtual java/util/ArrayList/removeRange(II)V
    aload_3
    invokevirtual java/lang/Object/clone()Ljava/lang/Object;
    aload_0
    invokespecial java/util/ArrayList/size()I
    pop2
    aload_1
    invokevirtual java/lang/Object/finalize()V
    aload_2
    areturn
.end method

.method static arrays(I[[I[Ljava/lang/String;[Ljava/lang/Integer;[Z[B[Ljava/util/List;)Ljava/io/Serializable;
    .limit stack 4
    .limit locals 8
    iload_0
    ifeq Other
    aload_1
    goto Either
Other:
    aload_2
Either:
    dup
    astore 7
    iconst_0
    aaload
    pop
    aload 4
    iconst_0
    aload 5
    iconst_0
    baload
    bastore
    aload 6
    iconst_0
    aaload
    aload_3
    invokestatic java/util/Arrays/asList([Ljava/lang/Object;)Ljava/util/List;
    invokeinterface java/util/List/addAll(Ljava/util/Collection;)Z 2
    aload_2
    invokestatic Corners/texts(I[Ljava/lang/CharSequence;)V
    aload 7
    areturn
.end method

.method static shuffles(JDIF)J
    .limit stack 8
    .limit locals 6
    lload_0
    iload 4
    dup_x2
    pop
    dup2_x1
    pop2
    i2f
    fload 5
    swap
    dup_x1
    fadd
    pop2
    dload_2
    dup2_x2
    d2l
    ladd
    lstore_2
    dstore_0
    lload_2
    lreturn
.end method

.method static nested(I)I
    .limit stack 2
    .limit locals 5
    .catch all from Start to End using Failed
Start:
    iload_0
    istore_1
End:
    jsr Outer
    iload_1
    ireturn
Failed:
    astore_1
    jsr Outer
    aload_1
    athrow
Outer:
    astore_2
    iload_0
    ifeq Skip
    jsr Inner
    fload 4
    pop
Skip:
    ret 2
Inner:
    astore_3
    fconst_0
    fstore 4
    ret 3
.end method
