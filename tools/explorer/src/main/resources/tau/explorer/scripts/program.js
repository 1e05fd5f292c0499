// The one program that a page is about, read from the JSON in it.

import { Code } from "explorer/code";
import { byId } from "explorer/dom";
import { Replay } from "explorer/replay";
import { rowsOf } from "explorer/sheet";
import { Tree } from "explorer/tree";

/** @type {Contents} */
export const contents = JSON.parse(byId("contents").textContent);

export const tree = new Tree(contents.source?.nodes ?? []);

/** The code that ran. */
export const code = contents.code && new Code(contents.code, tree);

/** The code to compare it with. */
export const otherCode = contents.other && new Code(contents.other, tree);

/** The rows of the user's own files, be they Tau or Jasmin. */
export const usersRows = contents.source ? rowsOf(contents.source.sheet) : (code?.rows ?? []);

export const replay =
  code && contents.run?.steps.length ? new Replay(contents.run, code, tree) : undefined;
