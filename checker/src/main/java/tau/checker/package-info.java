/** The front end as a library: start at {@link tau.checker.Analysis}. */
package tau.checker;
