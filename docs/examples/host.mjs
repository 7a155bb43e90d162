// A host in JavaScript that keeps `komodo apply` open. Run it with `komodo` on the PATH.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** @import { Action, AnyRequest, Outcome, Specimen, State } from "./komodo-types.js" */

const komodo = spawn("komodo", ["apply"], { stdio: ["pipe", "pipe", "inherit"] });
const answers = createInterface({ input: komodo.stdout })[Symbol.asyncIterator]();

/** @param {AnyRequest} request */
async function ask(request) {
  komodo.stdin.write(`${JSON.stringify(request)}\n`);
  return JSON.parse((await answers.next()).value);
}

/** @type {State} */
let state = await ask({ new_game: { tiles: "sample", seed: 7, players: 2 } });
const [specimen] = /** @type {Specimen[]} */ (Object.keys(state.museum));
/** @type {Action} */
const deliver = { type: "deliver", version: 1, specimen, source: "main board" };
/** @type {Action} */
const sail = { type: "move", version: 1, piece: "ship", stop: specimen, spaces: 2 };

for (const action of [deliver, sail, deliver]) {
  /** @type {Outcome} */
  const answer = await ask({ state, action });
  if (answer.type === "error") {
    console.log("refused by", answer.rule);
  } else {
    state = answer.after; // store first, then pay
    console.log(answer.type, JSON.stringify(answer.reward));
  }
}
komodo.stdin.end();
