// Lets the port be checked: komodo check-host -- node answer.mjs
import { createInterface } from "node:readline";
import { play } from "./port.mjs";

for await (const line of createInterface({ input: process.stdin })) {
  const { state, action } = JSON.parse(line);
  console.log(JSON.stringify(play(state, action)));
}
