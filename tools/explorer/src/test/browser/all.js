// All the browser tests, in one browser. Run it from the top of the project.

import "./pointing.js";
import "./stepping.js";
import "./heap.js";
import "./reading.js";
import "./compiler.js";
import "./watching.js";
import "./figures.js";
import "../../../../grammar/src/test/browser/grammar.test.js";
