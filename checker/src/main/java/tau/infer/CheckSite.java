package tau.infer;

import org.jspecify.annotations.Nullable;
import tau.source.Span;
import tau.typed.Term;

/**
 * A place where two types must agree, with what it takes to explain why.
 *
 * @param term the value there, unless it is a pattern or an annotation
 * @param cause the code that expects the type: the function called, the operator, the variable
 * @param parameter for an argument, the name of its parameter if an annotation could go there
 */
record CheckSite(Role role, Span span, @Nullable Term term, Span cause, String parameter) {
  /** A message, where @ is the cause, $1 the expected type and $2 the type found. */
  enum Role {
    ARGUMENT("`@` expects $1 here, but this is $2"),
    OPERAND("the two sides of `@` must have one type, but they are $1 and $2"),
    BRANCH("the branches must have one type, but this is $2 and an earlier one is $1"),
    ITEM("the items of a list must have one type, but this is $2 and an earlier one is $1"),
    RESULT("the results of `@` must have one type, but this is $2 and another is $1"),
    DECLARED_RESULT("`@` is declared to give $1, but this is $2"),
    ANNOTATION("`@` is declared as $1, but this is $2"),
    CLAUSE("this clause of `@` says $2, but another says $1"),
    VARIABLE("`@` holds $1, but this is $2"),
    ARRAY("only an array can be indexed, but this is $2"),
    INDEX("an index must be an Int, but this is $2"),
    STORED("the items of `@` are $1, but this is $2"),
    LONE_BRANCH("an `if` without `else` must have a Unit branch, but this is $2"),
    CALLEE("this is $2, not a function"),
    PATTERN("this pattern matches $2, but the value is $1"),
    RECURSION("`@` gives $2, but this recursive call was taken to give $1");

    final String message;

    Role(String message) {
      this.message = message;
    }
  }

  CheckSite(Role role, Term term, Span cause) {
    this(role, term.span(), term, cause, "");
  }

  CheckSite(Role role, Span span, Span cause) {
    this(role, span, null, cause, "");
  }
}
