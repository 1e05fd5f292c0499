// Errors and warnings, as they are shown among the rows of the user's text.

import { counted, html } from "explorer/dom";
import { lineName } from "explorer/places";

/** @import { Row } from "explorer/sheet" */

/** @param {Finding} finding */
function severity(finding) {
  return finding.error ? "error" : "warning";
}

/** Messages quote code between backticks. @param {string} text */
function prose(text) {
  return text.split(/`([^`]+)`/).map((part, i) => (i % 2 ? html("code", "", part) : part));
}

/** @param {Finding} finding @param {Row[]} rows of its text */
export function card(finding, rows) {
  const labels = finding.labels.map(({ row, start, end, text }) => {
    const line = rows[row];
    const quoted = line.text.slice(start - line.start, end - line.start);
    const place = row === finding.mark.row ? "" : `${lineName(rows, row)}: `;
    return html("p", "", place, html("code", "", quoted), " — ", ...prose(text));
  });
  return html(
    "div",
    `finding ${severity(finding)}${finding.isFailure ? " failure" : ""}`,
    html("p", "message", html("strong", "", severity(finding)), " ", ...prose(finding.mark.text)),
    ...labels,
    ...finding.notes.map((note) => html("p", "", ...prose(note))),
  );
}

/**
 * The classes to add to a word that a finding is about.
 * @param {Finding[]} findings @param {number} row @param {number} start @param {number} end
 */
export function underline(findings, row, start, end) {
  const found = findings.find(
    ({ mark, isFailure }) =>
      !isFailure &&
      mark.row === row &&
      mark.start < end &&
      start < Math.max(mark.end, mark.start + 1),
  );
  return found ? ` marked ${severity(found)}` : "";
}

/** "2 errors, 1 warning". @param {Finding[]} findings */
export function tally(findings) {
  return ["error", "warning"]
    .map((kind) => ({ kind, count: findings.filter((each) => severity(each) === kind).length }))
    .filter(({ count }) => count > 0)
    .map(({ kind, count }) => counted(count, kind))
    .join(", ");
}
