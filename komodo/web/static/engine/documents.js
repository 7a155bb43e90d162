/**
 * The parts of Python's documents that the page reads. komodo/schema.json describes them in full.
 *
 * @typedef {Record<string, number>} Reward
 *
 * @typedef {object} Cell
 * @property {"tile" | "unknown tile" | "specimen" | "unknown"} holds
 * @property {Reward | null} reward
 *
 * @typedef {{space: string | null, place: number | null}} Origin where a plate's tile started
 *
 * @typedef {object} Board
 * @property {{color: string, coin: boolean | null, spaces: (Cell & {specimen: string})[]}[]} museum
 * @property {(Cell & {from: Origin})[][]} plate
 * @property {string | null} dragon
 *
 * @typedef {{type: "deliver", specimen: string, source: string}} Deliver
 * @typedef {{type: "move", piece: string, stop: string | null}} Move
 *
 * @typedef {object} Fact
 * @property {"space" | "tile" | "plate" | "plate tile" | "dragon" | "row coin"} fact
 * @property {string | null} [space]
 * @property {number | null} [place]
 * @property {string | null} [row]
 *
 * @typedef {object} Marks
 * @property {string[]} counted
 * @property {string | null} delivered
 * @property {string | null} row_coin
 * @property {string | null} full_row
 * @property {number | null} to_plate
 * @property {number[]} paying
 * @property {number | null} removed
 * @property {string | null} dragon
 *
 * @typedef {object} ExplainedAction
 * @property {string} player
 * @property {Deliver | Move} action
 * @property {string} to
 * @property {string} by
 * @property {number | null} distance
 * @property {string} past
 * @property {boolean} same_visit
 * @property {boolean} separate_visit
 * @property {string[]} notes
 * @property {string[]} lines
 * @property {string} summary
 * @property {string} verdict
 * @property {string} brief
 * @property {string | object | null} refused a rule's id; an object if that is not known
 * @property {object} reward
 * @property {boolean | object} [discovered]
 * @property {object | null} [removed]
 * @property {string | null} unknown
 * @property {string[]} decided_by
 * @property {{rule: string, text: string, sure: boolean}[]} steps
 * @property {Reading[]} readings
 * @property {{space: string, text: string}[]} assumed
 * @property {(Fact & {text: string})[]} missing
 * @property {{rule: string, text: string}[]} cautions
 * @property {Notice[]} notices
 * @property {{question: string, text: string}[]} failures
 * @property {Board} before
 * @property {Board} after
 * @property {Marks} marks
 *
 * @typedef {{text: string, line: string | null}} Notice of words that were not read
 * @typedef {{rule: string, line: string, words: string, chosen: boolean, verdict: string, difference: string}} Reading
 * @typedef {{id: string, title: string, text: string, basis: string, citation: string}} Rule
 *
 * @typedef {object} Explanation
 * @property {"explanation"} type
 * @property {string} title
 * @property {string[]} notes
 * @property {string[]} other_bonuses
 * @property {string[]} ruling_lines
 * @property {boolean} settled
 * @property {Board} start
 * @property {number | null} players
 * @property {{fact: string, value: Cell | Cell[] | boolean | string, after: number | null}[]} stated
 * @property {ExplainedAction[]} actions
 * @property {Notice[]} notices
 * @property {{player: string, text: string, left_out: number[], cautioned: number[]}[]} standings
 *
 * @typedef {{type: "rules", lead: number, answers: {id: string}[], related: {id: string}[]}} RulesDocument
 *
 * @typedef {object} ErrorDocument
 * @property {"error"} type
 * @property {string | null} rule
 * @property {string} message
 * @property {string} reason
 * @property {number | null} line
 * @property {number | null} other_line
 * @property {number} [turn] the page adds this: the action, from 0, that cannot be
 * @property {import("../model/sightings.js").Sighting} [sighting] or this, which does not fit
 */

export {};
