// A mistake on the board: the move that was played beside the better one.

import { ownMotions } from "../board/board.js";
import { line } from "../board/drawing.js";
import { landings } from "../table/marks.js";

/** @import { Board } from "../board/board.js" */
/** @import { Spot } from "../board/spots.js" */
/** @import { Deed } from "../table/types.js" */
/** @import { Mistake } from "./types.js" */

/**
 * @param {Board} board
 * @param {Deed} played
 * @param {Pick<Mistake, "better" | "colour" | "square">} mistake
 * @returns {Spot[]}
 */
export function marks(board, played, { colour, square, better }) {
  const about = colour === null || square === null ? [] : board.pointsOf(colour, square);
  return [
    ...about.slice(-1).map((point) => ({ points: [point], style: "about" })),
    ...landings(board, ownMotions(played), "verdict played"),
    ...landings(board, ownMotions(better), "verdict better"),
  ];
}

/**
 * @param {Board} board
 * @param {Deed} played
 * @param {Pick<Mistake, "better" | "colour" | "square">} mistake
 */
export function routes(board, played, { better }) {
  return Object.entries({ played, better }).flatMap(([verdict, deed]) =>
    ownMotions(deed).map(({ colour, path }) => {
      const points = path.map((square) => board.geometry.point(colour, square));
      return line(points, `route ${verdict}`);
    }),
  );
}
