// Says what is lit up, or else what runs next: the expression with its type, and what the instruction does.

import { byId, html, shortened } from "explorer/dom";
import { focus } from "explorer/focus";
import { code, contents, mnemonics, tree } from "explorer/program";

/** @import { Instruction } from "explorer/code" */

const TIP_OFFSET = 16;

/** @param {TreeNode} node */
function aboutNode({ label, type, start, end }) {
  const text = shortened(contents.source?.sheet.text.slice(start, end) ?? "", 44);
  const typing = type ? html("code", "typing", `: ${type}`) : "";
  return html("div", "about", html("span", "badge", label), html("code", "excerpt", text), typing);
}

/** @param {Instruction} instruction */
function explained({ code, row, effect }) {
  const [name] = code.words(row);
  const entry = mnemonics.get(name);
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

export function inspect() {
  const target = focus.lit ?? (byId("stepper").hidden ? undefined : focus.running);
  const node = target && tree.nodes[target.node];
  const instruction =
    target && (target.instruction ?? code?.instructions.find((each) => each.node === target.node));
  const parts = [node && aboutNode(node), instruction && aboutInstruction(instruction)];
  const hint = html("span", "hint", "Point at the code to see what it is. Click to keep it lit.");
  byId("inspector").className = focus.lit ? "" : "next";
  byId("inspector").replaceChildren(...(target ? parts.map((part) => part ?? "") : [hint]));

  const { pointed } = focus;
  const tip = pointed?.instruction
    ? explained(pointed.instruction).description
    : pointed && node?.type;
  byId("tip").textContent = tip ?? "";
  byId("tip").hidden = !tip;
}

export function startInspector() {
  focus.listen(inspect);
  addEventListener("pointermove", ({ clientX, clientY }) => {
    const tip = byId("tip");
    const x = Math.min(clientX + TIP_OFFSET, innerWidth - tip.offsetWidth - TIP_OFFSET);
    tip.style.translate = `${x}px ${clientY + TIP_OFFSET}px`;
  });
}
