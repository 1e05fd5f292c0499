// The command lines of the pages that the tests share.

export const PROGRAMS = "tools/explorer/src/test/browser/programs";

export const FACT = ["examples/fact.tau", "3"];
export const CLOSURES = ["examples/closures.tau", "10"];
export const LISTS = [`${PROGRAMS}/lists.tau`];
export const TREE = ["examples/sharing.tau"];
export const TOUR = ["--max-steps", "500", "examples/tour/main.tau"];
