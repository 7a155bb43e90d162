/** Starting a whole game: the number of players, the setup, and what starts in the Museum. */

import { h } from "../dom.js";
import { go } from "../model/place.js";
import { reference } from "../model/reference.js";
import { COLORS, FILLED, SPECIMENS, UNKNOWN_TILE } from "../model/scenario.js";
import { openSheet } from "../model/stack.js";
import { adopt, change, newGame } from "../model/table.js";
import { button, counted, notice } from "../parts/controls.js";
import { ruleButton, setupSteps } from "../parts/rule.js";
import { specimenGrid } from "./specimens.js";

/** @type {string[]} The Specimens marked so far. They outlast their sheet, until a game begins. */
let filled = [];

function open() {
  go("game", { game: newGame("game") });
  adopt();
}

export function startWholeGame() {
  /** @param {[string, number]} seating */
  const option = ([players, count]) =>
    button(
      ".plain",
      { onclick: () => (count ? askFilled : begin)(Number(players), count) },
      players === "1" ? "Solo" : `${players} players`,
    );
  openSheet({
    title: () => "A whole game",
    body: () => [
      h("p.label", {}, "Set up the expansion"),
      setupSteps(),
      h("p.label", {}, "How many are playing?"),
      h("div.pair", {}, Object.entries(reference.setup.filled).map(option)),
      button(".quiet", { onclick: open }, "The game is already under way"),
    ],
  });
}

/**
 * @param {number} players
 * @param {number} count how many Specimens start in the Museum
 */
function askFilled(players, count) {
  filled = filled.slice(0, count);
  /** @param {string} specimen */
  const toggle = (specimen) => {
    if (filled.includes(specimen)) filled = filled.filter((each) => each !== specimen);
    else if (filled.length < count) filled = [...filled, specimen];
  };
  openSheet({
    title: () => "The Museum at the start",
    body: () => [
      notice(
        h("p.grow", {}, `Tap the ${counted(count, "Specimen")} that start there.`),
        ruleButton(reference.setup.rule),
      ),
      specimenGrid("The Specimens that start in the Museum", null, toggle, { filled }),
      button(
        ".primary.wide.last",
        { onclick: () => begin(players, count) },
        filled.length === count ? "Begin" : `Begin with ${filled.length} of ${count} marked`,
      ),
    ],
  });
}

/** @type {(players: number, count: number) => Promise<unknown>} */
function begin(players, count) {
  const housed = filled.splice(0).slice(0, count);
  // Only once all are marked is every other space known to be empty.
  const spaces = housed.length === count ? SPECIMENS : housed;
  /** @type {import("../model/sightings.js").Sighting[]} */
  const seen = [
    ...spaces.map((fact) => ({ fact, value: housed.includes(fact) ? FILLED : UNKNOWN_TILE })),
    ...COLORS.map((color) => ({ fact: `${color} coin`, value: true })),
    { fact: "plate", value: Array(reference.setup.plate).fill(UNKNOWN_TILE) },
    { fact: "dragon", value: "plate" },
  ].map((said) => ({ ...said, at: 0, when: "setup" }));
  open();
  return change("the setup", () => ({ players, seen }));
}
