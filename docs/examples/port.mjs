// The Komodo Dragon rules in JavaScript, with no dependencies: copy this file into your game.
//
// This is the one place outside the Python package, its tests aside, where the rules are written
// again. `komodo check-host` holds it to the package. The ids are those of docs/rules.md.
// It trusts its input and changes none of it. The deal (S2), tracks and research are your game's.

/** @import { Action, Color, Deliver, Move, Reward, Specimen, State } from "./komodo-types.js" */
/** @typedef {State & Required<Pick<State, "row_coins" | "rulings">>} Position */
/** @typedef {{ reward: Reward, after: Position } | { type: "error" }} Result */

// B1: a colour is a row of the Museum, and a kind is a column.
const COLORS = /** @type {const} */ (["green", "blue", "red", "yellow"]);
const KINDS = /** @type {const} */ (["reptile", "plant", "bird", "fossil"]);
/** @typedef {(typeof KINDS)[number]} Kind */

/** @type {(color: Color, kind: Kind) => Specimen} */
const spaceAt = (color, kind) => `${color} ${kind}`;

/**
 * Play one action. Store `after` first, then pay `reward` (R4).
 * @type {(state: Position, action: Action) => Result}
 */
export function play(state, action) {
  return action.type === "deliver" ? deliver(state, action) : discover(state, action);
}

/** @type {(state: Position, action: Deliver) => Result} */
function deliver(state, { specimen, source }) {
  const [color, kind] = /** @type {[Color, Kind]} */ (specimen.split(" "));
  const museum = { ...state.museum };
  const tile = museum[specimen];

  // R12: a repeat needs the Specimen in the Museum. B3: any other delivery needs an empty space.
  if (source === "repeat" && tile) return { type: "error" };
  if (source !== "repeat" && !tile) return { type: "error" };

  // B4: the row and the column count. D3: but not the Specimen's own space.
  const row = KINDS.filter((each) => each !== kind).map((each) => spaceAt(color, each));
  const column = COLORS.filter((each) => each !== color).map((each) => spaceAt(each, kind));

  // D1: each empty space pays its tile. D2: each filled one is an Evolution step.
  const gains = [...row, ...column].map((space) => museum[space]?.reward ?? { evolution: 1 });

  // B7: the first delivery into a row takes its Coin. R14: a repeat never does.
  let coins = state.row_coins;
  if (tile && coins.includes(color)) {
    coins = coins.filter((each) => each !== color);
    gains.push({ coins: 1 });
  }

  // B8: a full row gives one more step. R14: to a repeat as well.
  if (!row.some((space) => museum[space])) gains.push({ evolution: 1 });

  // D4: the Specimen fills its space, and the tile from there goes last on the plate.
  delete museum[specimen];
  const plate = tile ? [...state.plate, tile] : state.plate;

  // D5: the dragon goes to the Specimen. D6: for the main board's action only.
  const dragon = source === "main board" ? specimen : state.dragon;

  return { reward: total(gains), after: { ...state, museum, row_coins: coins, plate, dragon } };
}

/** @type {(state: Position, action: Move) => Result} */
function discover(state, { stop, spaces }) {
  const nothing = { reward: {}, after: state };
  if (spaces < 1) return nothing; // K3: the piece must have moved.
  if (!state.dragon) return nothing; // R5: nobody reaches the dragon on the plate.
  if (stop !== state.dragon) return nothing; // K4: passing it pays nothing.

  // K1: every tile on the plate pays. R7: there may be none.
  const gains = state.plate.map((tile) => tile.reward);

  // X1: on one reading, the discovery itself offers an Objective.
  if (state.rulings.objective === "every discovery") gains.push({ objectives: 1 });

  // K2: the first tile leaves the game. R10: the dragon stays.
  const [, ...plate] = state.plate;
  return { reward: total(gains), after: { ...state, plate } };
}

/** @type {(gains: Reward[]) => Reward} */
function total(gains) {
  const sum = new Map();
  for (const [kind, amount] of gains.flatMap(Object.entries)) {
    sum.set(kind, (sum.get(kind) ?? 0) + amount);
  }
  return Object.fromEntries(sum);
}
