// The Komodo Dragon rules in JavaScript, with no dependencies: copy this file into your game.
//
// This is the one place outside the Python package, its tests aside, where the rules are written
// again. `komodo check-host` holds it to the package. The ids are those of docs/rules.md.
// It trusts its input, changes none of it, and leaves tracks and research (B5, K5) to your game.

/** @import { Action, Deliver, Move, Reward, State } from "./komodo-types.js" */
/** @import { Color, Specimen } from "./komodo-types.js" */
/** @typedef {{ reward: Reward, after: State } | { type: "error", rule: string }} Result */

// B1: a colour is a row of the Museum, and a kind is a column.
const COLORS = /** @type {const} */ (["green", "blue", "red", "yellow"]);
const KINDS = /** @type {const} */ (["reptile", "plant", "bird", "fossil"]);

/** @type {(color: Color) => Specimen[]} */
const rowOf = (color) => KINDS.map((kind) => /** @type {const} */ (`${color} ${kind}`));
/** @type {(kind: string) => Specimen[]} */
const columnOf = (kind) => COLORS.flatMap(rowOf).filter((space) => space.endsWith(kind));

/**
 * Play one action. Store `after` first, then pay `reward` (R4).
 * @type {(state: State, action: Action) => Result}
 */
export function play(state, action) {
  return action.type === "deliver" ? deliver(state, action) : discover(state, action);
}

/** @type {(state: State, action: Deliver) => Result} */
function deliver(state, { specimen, source }) {
  const [color, kind] = /** @type {[Color, string]} */ (specimen.split(" "));
  const { [specimen]: tile, ...museum } = state.museum;
  /** @type {(space: Specimen) => boolean} */
  const isEmpty = (space) => Boolean(state.museum[space]);

  // R12: a repeat needs the Specimen in the Museum. B3: any other delivery needs an empty space.
  if (source === "repeat" && tile) return { type: "error", rule: "R12" };
  if (source !== "repeat" && !tile) return { type: "error", rule: "B3" };

  // B4: the row and the column count. D3: but not the Specimen's own space.
  const row = rowOf(color).filter((space) => space !== specimen);
  const column = columnOf(kind).filter((space) => space !== specimen);

  // D1: each empty space pays its tile. D2: each filled one is an Evolution step.
  const gains = [...row, ...column].map((space) => state.museum[space]?.reward ?? { evolution: 1 });

  // B7: the first delivery into a row takes its Coin. R14: a repeat never does.
  // A state that does not list the Coins has them beside its wholly empty rows.
  let coins = state.row_coins ?? COLORS.filter((each) => rowOf(each).every(isEmpty));
  if (tile && coins.includes(color)) {
    coins = coins.filter((each) => each !== color);
    gains.push({ coins: 1 });
  }

  // B8: a full row gives one more step. R14: to a repeat as well.
  if (!row.some(isEmpty)) gains.push({ evolution: 1 });

  // D4: the space's tile goes last on the plate.
  const plate = tile ? [...state.plate, tile] : state.plate;

  // D5: the dragon goes to the Specimen. D6: for the main board's action only.
  const dragon = source === "main board" ? specimen : state.dragon;

  return { reward: total(gains), after: { ...state, museum, row_coins: coins, plate, dragon } };
}

/** @type {(state: State, action: Move) => Result} */
function discover(state, { stop, spaces }) {
  const nothing = { reward: {}, after: state };
  if (spaces < 1) return nothing; // K3: the piece must have moved.
  if (!state.dragon) return nothing; // R5: nobody reaches the dragon on the plate.
  if (stop !== state.dragon) return nothing; // K4: passing it pays nothing.

  // K1: every tile on the plate pays. R7: there may be none.
  const gains = state.plate.map((tile) => tile.reward);

  // X1: on one reading, the discovery itself offers an Objective.
  if (state.rulings?.objective === "every discovery") gains.push({ objectives: 1 });

  // K2: the first tile leaves the game. R10: the dragon stays.
  return { reward: total(gains), after: { ...state, plate: state.plate.slice(1) } };
}

/** @type {(gains: Reward[]) => Reward} */
function total(gains) {
  const sum = new Map();
  for (const [kind, amount] of gains.flatMap(Object.entries)) {
    sum.set(kind, (sum.get(kind) ?? 0) + amount);
  }
  return Object.fromEntries(sum);
}
