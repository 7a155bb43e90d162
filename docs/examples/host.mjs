// A host in JavaScript that keeps `komodo apply` open. Run it with `komodo` on the PATH.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const komodo = spawn("komodo", ["apply"], { stdio: ["pipe", "pipe", "inherit"] });
const answers = createInterface({ input: komodo.stdout })[Symbol.asyncIterator]();

async function ask(request) {
  komodo.stdin.write(JSON.stringify(request) + "\n");
  return JSON.parse((await answers.next()).value);
}

let state = await ask({ new_game: { tiles: "sample", seed: 7 } });
const [specimen] = Object.keys(state.museum);
const deliver = { type: "deliver", version: 1, specimen, source: "main board" };
const sail = { type: "move", version: 1, piece: "ship", stop: specimen, spaces: 2 };

for (const action of [deliver, sail, deliver]) {
  const answer = await ask({ state, action });
  if (answer.type === "error") {
    console.log("refused by", answer.rule);
  } else {
    state = answer.after; // store first, then pay
    console.log(answer.type, JSON.stringify(answer.reward));
  }
}
komodo.stdin.end();
