/**
 * The page's names for Python's documents. `schema` is komodo/schema.json as types, which
 * .ci/web/run generates. The schema lets newer keys be left out, but this Python sends them all.
 *
 * @typedef {Record<string, number>} Reward
 * @typedef {{holds: Schema.Cell["holds"], reward: Reward | null}} Cell
 * @typedef {Schema.Board} Board
 * @typedef {Required<Schema.ExplainedAction>} ExplainedAction
 * @typedef {Required<Schema.Explanation> & {actions: ExplainedAction[]}} Explanation
 * @typedef {Pick<Schema.MissingFact, "fact"> & Partial<Where>} Fact
 * @typedef {{space: string | null, row: string | null, place: number | null}} Where
 * @typedef {Schema.Notice} Notice
 * @typedef {Schema.RuleEntry} Rule
 * @typedef {Required<Schema.RulesAnswer>} RulesDocument
 * @typedef {Required<Schema.ErrorAnswer>} ErrorDocument
 */

/** @import * as Schema from "schema" */

export {};
