/** A new ruling on a board that Python has worked out. It is a copy, with no link back. */

import { ruleById } from "./reference.js";
import { actionOf, BLANK, bareCell, CASE, FROM_A_CASE } from "./scenario.js";

/** @import { Board, ExplainedAction, Explanation } from "../engine/documents.js" */
/** @import { Position, Scenario } from "./scenario.js" */

const CARRIED = "The board was carried over. Check it against the table if you skipped a turn.";
const SECOND = "This is the visit's second Specimen.";

/** The rules by which other actions refuse one, or cast doubt on it. A copy would lose that. */
const BETWEEN_ACTIONS = ["B5", "B6", "B9", "R22"];

/** @type {(board: Board) => Position} A plate of no known size cannot be stated in part. */
function positionOf({ museum, plate, dragon }) {
  const spaces = museum.flatMap((row) => row.spaces).filter(({ holds }) => holds !== "unknown");
  const tiles = plate.flat().map(bareCell);
  return {
    spaces: Object.fromEntries(spaces.map((space) => [space.specimen, bareCell(space)])),
    coins: Object.fromEntries(museum.map(({ color, coin }) => [color, coin])),
    plate: tiles.some(({ holds }) => holds === "unknown") ? null : tiles,
    dragon,
  };
}

/** @type {(explanation: Explanation, board: Board) => typeof BLANK} */
export const onBoard = ({ other_bonuses, ruling_lines, players }, board) => ({
  ...BLANK,
  kinds: other_bonuses,
  readings: ruling_lines,
  players,
  position: positionOf(board),
});

/** @type {(explanation: Explanation, board: Board, isSecond: boolean) => typeof BLANK} */
export function carriedOver(explanation, board, isSecond) {
  const copy = onBoard(explanation, board);
  const { spaces, plate, dragon } = copy.position;
  const remarks = plate || dragon || Object.keys(spaces).length ? [CARRIED] : [];
  return { ...copy, remarks: withSecond(remarks, isSecond) };
}

/** @param {ExplainedAction} explained */
export const standsAlone = ({ refused, cautions }) =>
  !BETWEEN_ACTIONS.some((id) => id === refused || cautions.some(({ rule }) => rule === id));

/** @type {(explanation: Explanation, explained: ExplainedAction, text: string) => Scenario} */
export const onItsOwn = (explanation, explained, text) => ({
  ...onBoard(explanation, explained.before),
  comments: (text.match(/^# shows: .*/gm) ?? []).map((rules) => rules.replace(CASE, FROM_A_CASE)),
  action: actionOf(explained),
  player: explained.player,
  remarks: withSecond([], explained.same_visit),
});

/** @param {string} remark */
export const saysSecond = (remark) => remark.startsWith(SECOND);

/** @type {(remarks: string[], isSecond: boolean) => string[]} The cost is in the rule's words. */
export const withSecond = (remarks, isSecond) => [
  ...(isSecond ? [`${SECOND} ${ruleById("B9")?.text} (B9) The reward is before that cost.`] : []),
  ...remarks.filter((remark) => !saysSecond(remark)),
];
