/** A student's {@link ReportCard}, and a writer for each form that it is handed out in. */
package tau.grader.report;
