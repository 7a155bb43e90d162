/** The silver plate as it lies: how many tiles it has, their faces, and then those that have left. */

import { classes, h } from "../dom.js";
import {
  boardAt,
  explainedActions,
  isAmong,
  present,
  refaced,
  shownAt,
  tileFact,
  wanted,
} from "../model/shown.js";
import { place } from "../model/place.js";
import { reference } from "../model/reference.js";
import { SPECIMENS, tileCell, UNKNOWN_TILE } from "../model/scenario.js";
import { cellsOf, seenAt, withSighting } from "../model/sightings.js";
import { closeDownTo, stack } from "../model/stack.js";
import { stated, table, tryChange } from "../model/table.js";
import { button, counted, described } from "../parts/controls.js";
import { cellWords, tile, token } from "../parts/pieces.js";
import { lookingNow } from "./look.js";
import { unmade } from "./maker.js";
import { palette } from "./palette.js";

/** @import { Cell, Fact, Reward } from "../engine/documents.js" */
/** @import { Moment } from "../model/sightings.js" */
/** @import { Sheet } from "../model/stack.js" */
/**
 * @typedef {Cell & {name: string, fact: Fact, spot: number, turn?: number}} Slot a tile on the
 *   plate, or the one that an action removed
 */

/** @type {(at: number) => Slot[] | null} Null if it is not known how many tiles there are. */
function slotsAt(at) {
  const lying = boardAt(at)?.plate.flat();
  if (!lying || lying.some(({ holds }) => holds === "unknown")) return null;
  const left = explainedActions().flatMap(({ before, discovered, removed, player }, turn) => {
    const first = before.plate[0]?.[0];
    if (turn >= at || discovered !== true || !removed || !first) return [];
    const discovery = player ? `${player}’s discovery` : "the discovery";
    const name = `The tile that ${discovery} removed, in action ${turn + 1}`;
    const reward = "not_known" in removed ? null : /** @type {Reward} */ (removed);
    return { ...first, reward, name, fact: tileFact(first.from), spot: 0, turn };
  });
  const named = lying.map((cell, spot) => ({
    ...cell,
    name: `Tile ${spot + 1}`,
    fact: tileFact(cell.from),
    spot,
  }));
  return [...named, ...left];
}

/**
 * @param {Fact} tapped the plate, or one tile to begin with
 * @param {() => void} done
 * @returns {Sheet}
 */
export function plateSheet(tapped, done) {
  const last = explainedActions().at(-1);
  const matters = !last || last.marks.to_plate !== null || Boolean(last.discovered);
  const effect =
    stated().turns.at(-1)?.action.type === "move" ? "taken a tile off" : "added its tile";
  const moment = present(matters);
  const looks = stated().seen; // from before this sheet
  const slots = () => slotsAt(moment.at) ?? [];
  const isTapped = (/** @type {Slot} */ { fact }) =>
    tapped.fact !== "plate" && isAmong([tapped], fact);
  const mending = Boolean(slots().find(isTapped)?.reward);
  // A correction to a real table is a new look at it. One to an example or to the past is not.
  const inPlace = mending && (shownAt() < moment.at || ["link", "case"].includes(table.game.kind));
  /** The name of the tile that is asked for. A run of questions begins at the top left. */
  let chosen = isAmong(wanted(), tapped) ? "" : slots().find(isTapped)?.name;
  let [draft, counting, finishing] = [unmade(), false, false];
  /** @type {Set<string>} */
  const asked = new Set();
  const isWanted = (/** @type {Slot} */ { fact, turn }) =>
    turn === undefined || place.screen === "game" || isAmong(wanted(), fact);
  const faceless = () => slots().find((s) => !s.reward && !asked.has(s.name) && isWanted(s));
  const current = () => slots().find(({ name }) => name === chosen) ?? faceless() ?? slots()[0];

  function choose(name = "") {
    [chosen, draft] = [name, unmade()];
    closeDownTo(stack.indexOf(sheet) + 1);
  }

  /** @param {Cell | null} cell null if a discovery removed no tile */
  async function put(cell) {
    const slot = current();
    if (!slot || finishing) return;
    const { fact, name, spot, turn } = slot;
    const [then, blank] = [{ ...moment }, slots().filter((each) => each.turn === undefined)];
    const made = tryChange(`a plate tile, ${cell ? cellWords(cell) : "none"}`, (told) => {
      if (inPlace && slot.reward && cell?.reward) return { seen: refaced(told.seen, fact, cell) };
      const seen = refaced(told.seen, fact);
      if (turn !== undefined) {
        const removed = cell === UNKNOWN_TILE ? null : [cell ?? []].flat();
        return { seen: withSighting(seen, "removed", removed, { at: turn + 1, when: "after" }) };
      }
      const look = seenAt({ ...told, seen }, "plate", then.at);
      const tiles = look && look.when !== "setup" ? cellsOf(look) : blank.map(() => UNKNOWN_TILE);
      return { seen: withSighting(seen, "plate", tiles.with(spot, cell ?? UNKNOWN_TILE), then) };
    });
    asked.add(name);
    // The next tile is asked for at once, so that a tap that outruns Python is for that one.
    sheet.ahead = stack.at(-1) === sheet && !mending && Boolean(faceless());
    if (sheet.ahead) {
      choose();
      await made;
      return;
    }
    [chosen, finishing] = [name, true];
    const isMade = await made;
    finishing = false;
    if (isMade && !mending && faceless()) choose();
    else if (isMade) done();
  }

  /** @type {(words: string, tiles: Cell[] | null) => Promise<boolean>} */
  const layOut = (words, tiles) =>
    tryChange(words, ({ seen }) => ({ seen: withSighting(seen, "plate", tiles, { ...moment }) }));

  /** @param {Moment} now What has been entered on this sheet was seen then. */
  async function correctMoment(now) {
    const { at } = moment;
    Object.assign(moment, now);
    await tryChange("when the plate was seen", (told) => {
      const look = seenAt(told, "plate", at);
      if (!look || looks.includes(look)) return {};
      const rest = told.seen.filter((each) => each !== look);
      return { seen: withSighting(rest, "plate", look.value, now) };
    });
    asked.clear();
    choose();
  }

  /** @param {number} count */
  function countButton(count) {
    const words = counted(count, "tile");
    const onclick = async () => {
      if (!(await layOut(`a plate of ${words}`, Array(count).fill(UNKNOWN_TILE)))) return;
      counting = false;
      asked.clear();
      if (faceless()) choose();
      else done();
    };
    return button(".plain", { "aria-label": words, onclick }, count);
  }

  /** @param {Slot} slot While the plate has been seen only once, its tiles can be rearranged. */
  function tools({ spot, turn }) {
    const [look, ...others] = stated().seen.filter(({ fact }) => fact === "plate");
    if (look?.at !== moment.at || look.when === "setup" || others.length || turn !== undefined) {
      return [];
    }
    const tiles = cellsOf(look);
    const rest = tiles.toSpliced(spot, 1);
    /** @type {(label: string, changed: Cell[], next?: number) => Element} */
    const tool = (label, changed, next = -1) => {
      const onclick = async () =>
        (await layOut(`“${label}” on the plate`, changed.length ? changed : null)) &&
        choose(`Tile ${next + 1}`);
      return button(".plain", { onclick }, label);
    };
    return [
      spot > 0 &&
        tool("Earlier", rest.toSpliced(spot - 1, 0, tiles[spot] ?? UNKNOWN_TILE), spot - 1),
      tool("Remove", rest),
      tool("Add a tile", [...tiles, UNKNOWN_TILE], tiles.length),
    ];
  }

  /** @param {Slot} slot */
  const tileButton = (slot) =>
    button(
      ".cell",
      {
        class: classes({ gone: slot.turn !== undefined }),
        "aria-current": slot.name === current()?.name,
        onclick: () => choose(slot.name),
      },
      described(
        `${slot.name}: ${cellWords(slot)}`,
        tile(slot.reward),
        slot.fact.space && token(slot.fact.space),
        slot.turn !== undefined && h("small", {}, "removed"),
      ),
    );

  /** @param {Slot} slot */
  function question(slot) {
    const count = slots().filter(({ turn }) => turn === undefined).length;
    const from = slot.fact.space ? `, from the ${slot.fact.space},` : "";
    return [
      button(
        ".quiet",
        { onclick: () => (counting = true) },
        `Count again (${counted(count, "tile")})`,
      ),
      h(
        "div.plate.compact",
        { role: "group", "aria-label": "The plate’s tiles" },
        slots().map(tileButton),
      ),
      h("p.label", { role: "status" }, `${slot.name}${from} shows`),
      ...palette(slot.reward, (reward) => put(tileCell(reward)), draft),
      h(
        "div.pair",
        {},
        button(".plain", { onclick: () => put(UNKNOWN_TILE) }, "Don’t know"),
        slot.holds === "unknown" &&
          button(".plain", { onclick: () => put(null) }, "There was none"),
        tools(slot),
      ),
      button(".primary.wide", { onclick: () => done() }, "Done"),
    ];
  }

  const counts = [...Array(SPECIMENS.length + reference.setup.plate + 1).keys()];
  /** @type {Sheet} */
  const sheet = {
    title: () => "The silver plate",
    body() {
      const slot = !counting && current();
      return [
        lookingNow(moment, matters && effect, correctMoment),
        !slot && tapped.space && h("p.remark", {}, `The ${tapped.space}’s tile went to the plate.`),
        ...(slot
          ? question(slot)
          : [
              h("p.label", {}, "How many tiles are on it?"),
              h("div.counts", {}, counts.map(countButton)),
            ]),
      ];
    },
  };
  return sheet;
}
