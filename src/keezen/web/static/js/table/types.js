// The shape of what the server sends; `web/table/snapshot.py` builds it.
// A square is -1 when waiting, 0 to 63 on the track and 64 to 67 at home.

/** @import { Motion } from "../board/board.js" */

/** @typedef {{id: string, rank: string, suit: string}} Card */

/**
 * @typedef {object} Action
 * @property {number} number
 * @property {"deal" | "throw" | "walk" | "swap" | "dead" | "fold"} kind
 * @property {number} seat
 * @property {number[][]} pawns The position that it left.
 * @property {Card[]} cards
 * @property {Motion[]} motions
 * @property {boolean} backwards
 * @property {boolean} standIn
 * @property {boolean} shuffled
 * @property {string | null} [refusal] Why a card that was thrown could not be walked.
 * @property {string | null} [rule]
 */

/** @typedef {Pick<Action, "kind" | "seat" | "cards" | "motions"> & Partial<Action>} Deed */

/**
 * `you` has the seats that are spoken to, where that is not just `me`.
 * @typedef {{seats: Pick<Seat, "name" | "bot">[], me: number | null, you?: number[]}} Company
 */

/**
 * A pawn to pick, or the steps of a seven for it. It ends in a move, a refusal or further choices.
 * @typedef {object} Choice
 * @property {number} colour
 * @property {number} square
 * @property {number | null} steps
 * @property {Motion[]} motions
 * @property {string | null} move
 * @property {string | null} refusal
 * @property {string | null} rule The id of the rule behind the refusal.
 * @property {Choice[]} choices
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string | null} bot
 * @property {boolean} host
 * @property {boolean} drew
 * @property {boolean} away
 * @property {number} stoodIn How many turns a bot has taken for this person.
 * @property {number} cards
 * @property {{number: number, name: string} | null} reaction The newest.
 * @property {boolean} open A latecomer may ask for it.
 * @property {string | null} knocker The latecomer who does.
 */

/**
 * @typedef {object} Result
 * @property {"red" | "black" | null} winner
 * @property {{won: boolean, points: number, lines: Line[]}[]} seats
 */

/** @typedef {{reason: string, times: number, each: number, points: number}} Line */

/**
 * @typedef {object} Snapshot
 * @property {number} revision Grows with every change.
 * @property {number} version What a move has to answer.
 * @property {boolean} started
 * @property {boolean} paused
 * @property {boolean} match
 * @property {number | null} minutes
 * @property {number} pace
 * @property {boolean} warmingUp
 * @property {boolean} botsFailed
 * @property {number | null} secondsLeft
 * @property {number | null} standInAfter
 * @property {number | null} me The seat whose hand this is.
 * @property {number[]} mine All seats that are played from this device.
 * @property {number[]} [you] Added by the page: the seats of whoever holds the device now.
 * @property {string} [passTo] Added by the page: who has to be given the device.
 * @property {boolean} mayHost
 * @property {{ticket: string, startsIn: number} | null} listing The table is open to everyone.
 * @property {number | null} knockedFor
 * @property {"freed" | "declined" | "moved" | null} dismissed Why this device has no seat.
 * @property {number | null} pausedBy
 * @property {boolean} deserted No player has the page open, and the clock stands still.
 * @property {boolean} mayExtend
 * @property {boolean} oneDevice
 * @property {boolean} standsIn A bot plays for whoever is silent.
 * @property {{red?: number, black?: number}} wins Over rematches; empty in a first game.
 * @property {number | null} turn
 * @property {number} dealer
 * @property {number} stock The cards that have not been dealt since the shuffle.
 * @property {number | null} colour Whose pawns the seat on turn moves.
 * @property {number[][]} pawns
 * @property {Card[]} hand
 * @property {Card | null} thrown
 * @property {Seat[]} seats
 * @property {Action[]} recent
 * @property {Record<string, {refusal: string | null, rule: string | null, choices: Choice[]}>} offers By rank.
 * @property {boolean} mustFold
 * @property {Result | null} result
 * @property {{table: string, asked_by: number} | null} rematch
 * @property {{tournament: string, round: number, table: number} | null} fixture
 * @property {boolean} closed The tournament has moved on, or has called this table off.
 * @property {boolean} secret The game is over, and this viewer may not know how it ended.
 * @property {boolean} replayIsSecret
 */

/**
 * @typedef {object} History `service/table/history.py` explains the story's parts.
 * @property {Action[]} actions
 * @property {number[]} hits
 * @property {{turn: number, seat: number, victim: number, steps: number} | null} hardestHit
 * @property {"red" | "black" | null} leader
 * @property {{turn: number, behind: number} | null} comeback
 * @property {AgainstBots | null} againstBots
 */

/**
 * `service/table/against_bots.py` says which games have this.
 * @typedef {{level: string, won: boolean, ended_at: number, easier: string | null, harder: string | null}} AgainstBots
 */

/**
 * What it takes to play a turn, at a table or elsewhere.
 * @typedef {Pick<Snapshot, "version" | "match" | "me" | "turn" | "pawns" | "hand" | "thrown" | "offers" | "mustFold"> & Partial<Snapshot>} Situation
 */

/** @typedef {(command: string, body?: object) => Promise<any>} Send */

export {};
