; Each public method of T gives the same on the VM as on the JVM.

.class public T
.super java/lang/Object
.field static log I
.field static final GREETING Ljava/lang/String; = "hi"

.method public static dispatch()I
    .limit stack 8
    .limit locals 4
    new Box
    dup
    iconst_2
    invokespecial Box/<init>(I)V
    invokestatic T/sizeOf(LSized;)I
    new Crate
    dup
    invokespecial Crate/<init>()V
    invokestatic T/sizeOf(LSized;)I
    isub
    ireturn
.end method

.method static sizeOf(LSized;)I
    .limit stack 8
    .limit locals 4
    aload_0
    invokeinterface Sized/size()I 1
    ireturn
.end method

.method public static fields()J
    .limit stack 8
    .limit locals 4
    new Crate
    dup
    invokespecial Crate/<init>()V
    dup
    dup
    lconst_1
    putfield Crate/weight J
    getfield Crate/weight J
    lstore_0
    getfield Crate/n I
    i2l
    lload_0
    ladd
    lreturn
.end method

.method public static constantIsInterned()I
    .limit stack 8
    .limit locals 4
    getstatic T/GREETING Ljava/lang/String;
    ldc "hi"
    if_acmpeq Same
    iconst_0
    ireturn
Same:
    iconst_1
    ireturn
.end method

.method public static nullField()I
    .limit stack 8
    .limit locals 4
    aconst_null
    getfield Box/n I
    ireturn
.end method

.method public static nullReceiver()I
    .limit stack 8
    .limit locals 4
    new Box
    dup
    iconst_2
    invokespecial Box/<init>(I)V
    invokestatic T/sizeOf(LSized;)I
    aconst_null
    invokestatic T/sizeOf(LSized;)I
    ireturn
.end method

.method public static nullThrown()V
    .limit stack 8
    .limit locals 4
    aconst_null
    athrow
.end method

.method public static nullLength()I
    .limit stack 8
    .limit locals 4
    aconst_null
    arraylength
    ireturn
.end method

.method public static badCast()Ljava/lang/Object;
    .limit stack 8
    .limit locals 4
    new Box
    dup
    iconst_2
    invokespecial Box/<init>(I)V
    checkcast Crate
    areturn
.end method

.method public static nullCast()Ljava/lang/Object;
    .limit stack 8
    .limit locals 4
    aconst_null
    checkcast Crate
    areturn
.end method

.method public static arrayTypes()I
    .limit stack 8
    .limit locals 4
    iconst_1
    anewarray Crate
    dup
    instanceof [LSized;
    swap
    instanceof [Ljava/lang/String;
    isub
    aconst_null
    instanceof Box
    isub
    ireturn
.end method

.method public static badStore()V
    .limit stack 8
    .limit locals 4
    iconst_1
    anewarray Crate
    iconst_0
    new Box
    dup
    iconst_2
    invokespecial Box/<init>(I)V
    aastore
    return
.end method

.method public static grid()Ljava/lang/Object;
    .limit stack 8
    .limit locals 4
    iconst_2
    iconst_3
    multianewarray [[[I 2
    iconst_1
    aaload
    areturn
.end method

.method public static negativeGrid()Ljava/lang/Object;
    .limit stack 8
    .limit locals 4
    iconst_2
    iconst_m1
    multianewarray [[D 2
    areturn
.end method

.method public static arrayCopy()Ljava/lang/Object;
    .limit stack 8
    .limit locals 4
    iconst_2
    newarray int
    dup
    invokevirtual [I/clone()Ljava/lang/Object;
    swap
    iconst_0
    iconst_5
    iastore
    areturn
.end method

.method public static objectCopy()I
    .limit stack 8
    .limit locals 4
    new Box
    dup
    iconst_2
    invokespecial Box/<init>(I)V
    dup
    invokevirtual Box/copy()Ljava/lang/Object;
    checkcast Box
    iconst_5
    putfield Box/n I
    getfield Box/n I
    ireturn
.end method

.method public static libraryCallsBack()Ljava/lang/String;
    .limit stack 8
    .limit locals 4
    new java/util/TreeSet
    dup
    invokespecial java/util/TreeSet/<init>()V
    astore_0
    aload_0
    new Box
    dup
    iconst_5
    invokespecial Box/<init>(I)V
    invokeinterface java/util/Set/add(Ljava/lang/Object;)Z 2
    pop
    aload_0
    new Box
    dup
    iconst_1
    invokespecial Box/<init>(I)V
    invokeinterface java/util/Set/add(Ljava/lang/Object;)Z 2
    pop
    aload_0
    new Box
    dup
    iconst_3
    invokespecial Box/<init>(I)V
    invokeinterface java/util/Set/add(Ljava/lang/Object;)Z 2
    pop
    aload_0
    invokevirtual java/lang/Object/toString()Ljava/lang/String;
    areturn
.end method

.method public static callbackThrows()Ljava/lang/String;
    .limit stack 8
    .limit locals 4
    new Crate
    dup
    invokespecial Crate/<init>()V
    invokestatic java/lang/String/valueOf(Ljava/lang/Object;)Ljava/lang/String;
    areturn
.end method

.method public static libraryParent()Ljava/lang/String;
    .limit stack 8
    .limit locals 4
    new Doubling
    dup
    invokespecial Doubling/<init>()V
    dup
    dup
    ldc "x"
    invokevirtual Doubling/add(Ljava/lang/Object;)Z
    pop
    invokeinterface Sized/size()I 1
    invokestatic java/lang/String/valueOf(I)Ljava/lang/String;
    swap
    invokevirtual Doubling/toString()Ljava/lang/String;
    invokevirtual java/lang/String/concat(Ljava/lang/String;)Ljava/lang/String;
    areturn
.end method

.method public static libraryField()I
    .limit stack 8
    .limit locals 4
    new java/io/ByteArrayOutputStream
    dup
    invokespecial java/io/ByteArrayOutputStream/<init>()V
    pop
    getstatic java/lang/Integer/MAX_VALUE I
    new java/text/ParsePosition
    dup
    iconst_2
    invokespecial java/text/ParsePosition/<init>(I)V
    invokevirtual java/text/ParsePosition/getIndex()I
    isub
    ireturn
.end method

.method public static variableArity()Ljava/lang/String;
    .limit stack 8
    .limit locals 4
    ldc "%s!"
    iconst_1
    anewarray java/lang/Object
    dup
    iconst_0
    new Box
    dup
    iconst_4
    invokespecial Box/<init>(I)V
    aastore
    invokestatic java/lang/String/format(Ljava/lang/String;[Ljava/lang/Object;)Ljava/lang/String;
    areturn
.end method

.method public static libraryThrows()I
    .limit stack 8
    .limit locals 4
    ldc "x"
    invokestatic java/lang/Integer/parseInt(Ljava/lang/String;)I
    ireturn
.end method

.method public static raise()V
    .limit stack 8
    .limit locals 4
    new Oops
    dup
    invokespecial Oops/<init>()V
    athrow
.end method

.method public static ownException()I
    .limit stack 8
    .limit locals 4
    .catch java/lang/Error from Try to Wrong using Wrong
    .catch Oops from Try to Wrong using Right
Try:
    iconst_5
    invokestatic T/raise()V
    ireturn
Wrong:
    athrow
Right:
    getfield Oops/code I
    ireturn
.end method

.method public static stackTrace()Ljava/lang/String;
    .limit stack 8
    .limit locals 4
    .catch all from Try to Caught using Caught
Try:
    invokestatic T/raise()V
    aconst_null
    areturn
Caught:
    invokevirtual java/lang/Throwable/getStackTrace()[Ljava/lang/StackTraceElement;
    iconst_2
    invokestatic java/util/Arrays/copyOf([Ljava/lang/Object;I)[Ljava/lang/Object;
    invokestatic java/util/Arrays/toString([Ljava/lang/Object;)Ljava/lang/String;
    areturn
.end method

.method public static initialisesOnce()I
    .limit stack 8
    .limit locals 4
    new Lazy
    dup
    invokespecial Lazy/<init>()V
    pop
    getstatic Lazy/ready I
    getstatic T/log I
    iadd
    ireturn
.end method

.method public static initialiserFails()V
    .limit stack 8
    .limit locals 4
    invokestatic Broken/touch()V
    return
.end method

.method public static initialiserHasFailed()V
    .limit stack 8
    .limit locals 4
    .catch all from Try to Again using Again
Try:
    invokestatic Broken/touch()V
    return
Again:
    pop
    invokestatic Broken/touch()V
    return
.end method

.method public static endless()V
    .limit stack 8
    .limit locals 4
    invokestatic T/endless()V
    return
.end method

.method public static locks()V
    .limit stack 8
    .limit locals 4
    ldc "a"
    dup
    dup
    monitorenter
    monitorexit
    pop
    return
.end method

.method public static missingClass()Ljava/lang/Object;
    .limit stack 8
    .limit locals 4
    new Nowhere
    dup
    invokespecial Nowhere/<init>()V
    areturn
.end method

.interface public abstract Sized
.super java/lang/Object

.method public abstract size()I
.end method

.class public Box
.super java/lang/Object
.implements Sized
.implements java/lang/Comparable
.implements java/lang/Cloneable
.field public n I

.method public <init>(I)V
    .limit stack 8
    .limit locals 4
    aload_0
    invokespecial java/lang/Object/<init>()V
    aload_0
    iload_1
    putfield Box/n I
    return
.end method

.method public size()I
    .limit stack 8
    .limit locals 4
    aload_0
    invokespecial Box/secret()I
    ireturn
.end method

.method private secret()I
    .limit stack 8
    .limit locals 4
    aload_0
    getfield Box/n I
    ireturn
.end method

.method public copy()Ljava/lang/Object;
    .limit stack 8
    .limit locals 4
    aload_0
    invokespecial java/lang/Object/clone()Ljava/lang/Object;
    areturn
.end method

.method public compareTo(Ljava/lang/Object;)I
    .limit stack 8
    .limit locals 4
    aload_0
    getfield Box/n I
    aload_1
    checkcast Box
    getfield Box/n I
    isub
    ireturn
.end method

.method public toString()Ljava/lang/String;
    .limit stack 8
    .limit locals 4
    aload_0
    getfield Box/n I
    invokestatic java/lang/Integer/toString(I)Ljava/lang/String;
    areturn
.end method

.class public Crate
.super Box
.field public weight J

.method public <init>()V
    .limit stack 8
    .limit locals 4
    aload_0
    bipush 7
    invokespecial Box/<init>(I)V
    return
.end method

.method public size()I
    .limit stack 8
    .limit locals 4
    aload_0
    invokespecial Box/size()I
    bipush 100
    imul
    ireturn
.end method

.method public secret()I
    .limit stack 8
    .limit locals 4
    iconst_0
    ireturn
.end method

.method public toString()Ljava/lang/String;
    .limit stack 8
    .limit locals 4
    new Oops
    dup
    invokespecial Oops/<init>()V
    athrow
.end method

.class public Doubling
.super java/util/ArrayList
.implements Sized

.method public <init>()V
    .limit stack 8
    .limit locals 4
    aload_0
    invokespecial java/util/ArrayList/<init>()V
    return
.end method

.method public add(Ljava/lang/Object;)Z
    .limit stack 8
    .limit locals 4
    aload_0
    aload_1
    dup2
    invokespecial java/util/ArrayList/add(Ljava/lang/Object;)Z
    pop
    invokespecial java/util/ArrayList/add(Ljava/lang/Object;)Z
    ireturn
.end method

.class public Trouble
.super java/lang/RuntimeException
.field public code I

.method public <init>()V
    .limit stack 8
    .limit locals 4
    aload_0
    ldc "oops"
    invokespecial java/lang/RuntimeException/<init>(Ljava/lang/String;)V
    aload_0
    bipush 42
    putfield Trouble/code I
    return
.end method

.class public Oops
.super Trouble

.method public <init>()V
    .limit stack 8
    .limit locals 4
    aload_0
    invokespecial Trouble/<init>()V
    return
.end method

.class public Eager
.super java/lang/Object

.method static <clinit>()V
    .limit stack 8
    .limit locals 4
    getstatic T/log I
    iconst_2
    iadd
    putstatic T/log I
    return
.end method

.method public <init>()V
    .limit stack 8
    .limit locals 4
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method

.class public Lazy
.super Eager
.field public static ready I

.method static <clinit>()V
    .limit stack 8
    .limit locals 4
    getstatic T/log I
    bipush 10
    imul
    putstatic Lazy/ready I
    return
.end method

.method public <init>()V
    .limit stack 8
    .limit locals 4
    aload_0
    invokespecial Eager/<init>()V
    return
.end method

.class public Broken
.super java/lang/Object

.method static <clinit>()V
    .limit stack 8
    .limit locals 4
    iconst_1
    iconst_0
    idiv
    pop
    return
.end method

.method public static touch()V
    .limit stack 8
    .limit locals 4
    return
.end method
