.source sieve.tau
.class public Tau
.super java/lang/Object

; f : (Int) -> Int
.method public static f(I)I
    .limit locals 6                 ; 0: limit, 1: composite, 2: count, 3: n, 4: multiple
    .limit stack 4
    ; val composite = array(limit, false);
    .line 4
    iload_0                         ; [limit]
    iconst_0                        ; [limit, false]
    invokestatic Tau/array$Bool(IZ)[Z ; [array(limit, false)]
    astore_1                        ; []
    ; var count = 0;
    .line 5
    iconst_0                        ; [0]
    istore_2                        ; []
    ; var n = 1;
    .line 6
    iconst_1                        ; [1]
    istore_3                        ; []
While1:
    ; while n + 1 < limit do {
    .line 7
    iload_3                         ; [n]
    iconst_1                        ; [n, 1]
    iadd                            ; [n + 1]
    iload_0                         ; [n + 1, limit]
    if_icmpge End2                  ; []
    ; n := n + 1;
    .line 8
    iinc 3 1                        ; []
    ; if composite[n] then continue;
    .line 9
    aload_1                         ; [composite]
    iload_3                         ; [composite, n]
    baload                          ; [composite[n]]
    ifne While1                     ; []
    ; count := count + 1;
    .line 10
    iinc 2 1                        ; []
    ; var multiple = toLong(n) * n;
    .line 11
    iload_3                         ; [n]
    i2l                             ; [toLong(n)]
    iload_3                         ; [toLong(n), n]
    i2l                             ; [toLong(n), n]
    lmul                            ; [toLong(n) * n]
    lstore 4                        ; []
While3:
    ; while multiple < limit do {
    .line 12
    lload 4                         ; [multiple]
    iload_0                         ; [multiple, limit]
    i2l                             ; [multiple, limit]
    lcmp                            ; [order]
    ifge End4                       ; []
    ; composite[toInt(multiple)] := true;
    .line 13
    aload_1                         ; [composite]
    lload 4                         ; [composite, multiple]
    l2i                             ; [composite, toInt(multiple)]
    iconst_1                        ; [composite, toInt(multiple), true]
    bastore                         ; []
    ; multiple := multiple + n
    .line 14
    lload 4                         ; [multiple]
    iload_3                         ; [multiple, n]
    i2l                             ; [multiple, n]
    ladd                            ; [multiple + n]
    lstore 4                        ; []
    goto While3
End4:
    goto While1
End2:
    ; count
    .line 17
    iload_2                         ; [count]
    ireturn
.end method

; array$Bool : (Int, Bool) -> Array(Bool)
.method static array$Bool(IZ)[Z
    .limit locals 4                 ; 0: size, 1: value, 2: items, 3: i
    .limit stack 3
    ; val items = newArray(size);
    iload_0                         ; [size]
    newarray boolean                ; [newArray(size)]
    astore_2                        ; []
    ; var i = 0;
    iconst_0                        ; [0]
    istore_3                        ; []
While1:
    ; while i < size do { items[i] := value; i := i + 1 };
    iload_3                         ; [i]
    iload_0                         ; [i, size]
    if_icmpge End2                  ; []
    aload_2                         ; [items]
    iload_3                         ; [items, i]
    iload_1                         ; [items, i, value]
    bastore                         ; []
    iinc 3 1                        ; []
    goto While1
End2:
    ; items
    aload_2                         ; [items]
    areturn
.end method
