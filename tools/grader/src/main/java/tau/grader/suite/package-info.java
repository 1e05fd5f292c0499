/**
 * Tests as files. {@link TestReader} reads the expectations in a Tau program's comments, {@link
 * SuiteLayout} reads tests in any language, and a {@link Suite} is scored as one.
 */
package tau.grader.suite;
