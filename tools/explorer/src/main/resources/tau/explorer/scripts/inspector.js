// Says what is lit up, or else what runs next: the expression with its type, and what the instruction does.

import { html, shortened } from "explorer/dom";
import { focus, instructionsFor } from "explorer/focus";
import { code, contents, tree } from "explorer/program";

/** @import { Instruction } from "explorer/code" */
/** @import { Target } from "explorer/focus" */

const TIP_OFFSET = 16;

const bar = Object.assign(html("div"), { id: "inspector", role: "status" });
const tip = Object.assign(html("div"), { id: "tip", ariaHidden: "true", hidden: true });

/** @param {TreeNode} node */
function aboutNode({ label, type, start, end }) {
  const text = shortened(contents.source?.sheet.text.slice(start, end) ?? "", 44);
  const typing = type ? html("code", "typing", `: ${type}`) : "";
  return html("div", "about", html("span", "badge", label), html("code", "excerpt", text), typing);
}

/** @param {Instruction} instruction */
function explained({ code, row, effect }) {
  const [name] = code.words(row);
  const entry = Object.hasOwn(contents.mnemonics, name) ? contents.mnemonics[name] : undefined;
  return { name, description: entry?.description ?? "", effect: effect ?? entry?.effect ?? "" };
}

/** @param {Instruction} instruction */
function aboutInstruction(instruction) {
  const { name, description, effect } = explained(instruction);
  return html(
    "div",
    "about",
    html("span", "badge", name),
    html("span", "meaning", description),
    html("code", "effect", effect),
  );
}

/** The instruction that is most a target's own. @param {Target} target */
function instructionOf(target) {
  const all = code ? instructionsFor(code, target) : [];
  const isBorrowed = all.every(({ node }) => !tree.holds(target.node, node));
  return target.instruction ?? all.find(({ node }) => isBorrowed || node === target.node);
}

export function inspect() {
  const target = focus.lit ?? (document.querySelector(".stepping") ? focus.running : undefined);
  const node = target && tree.nodes[target.node];
  const instruction = target && instructionOf(target);
  const parts = [node && aboutNode(node), instruction && aboutInstruction(instruction)];
  const hint = html("span", "hint", "Point at the code to see what it is. Click to keep it lit.");
  bar.className = focus.lit ? "" : "next";
  bar.replaceChildren(...(target ? parts.map((part) => part ?? "") : [hint]));

  const { pointed } = focus;
  const text = pointed?.instruction
    ? explained(pointed.instruction).description
    : pointed && node?.type;
  tip.textContent = text ?? "";
  tip.hidden = !text;
}

/** Gives the bar. */
export function startInspector() {
  focus.listen(inspect);
  document.body.append(tip);
  addEventListener("pointermove", ({ clientX, clientY }) => {
    const x = Math.min(clientX + TIP_OFFSET, innerWidth - tip.offsetWidth - TIP_OFFSET);
    tip.style.translate = `${x}px ${clientY + TIP_OFFSET}px`;
  });
  return bar;
}
