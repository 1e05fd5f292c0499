import java.util.List;

/** A checked function. Its name and its type are those of its binding. */
record Function(Binding binding, List<Binding> params, Term body) {}
