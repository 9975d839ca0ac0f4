import { centresOf } from '../../src/geometry/board.ts';
import { allowsOnSolid } from './betza.ts';

// Solids, walked over the cell graph. A port is a corner of a cell, or the edge from that corner to the next.

export function solid(board) {
  const { graph } = board;
  const nameOf = ({ cell }) => board.cells[cell].name;
  const isOdd = ({ cell }) => graph.sides(cell) % 2 === 1;
  const round = ({ cell, side }, steps) => ({ cell, side: (side + steps + graph.sides(cell)) % graph.sides(cell) });
  const across = (port) => round(port, Math.floor(graph.sides(port.cell) / 2));

  /** The ports by which each cell is entered, on some steps straight on. There are fewer if the line ends. */
  function straightOn(exit, steps, cross) {
    const entry = cross(exit);
    if (!entry) return [];
    return steps === 1 || isOdd(entry) ? [entry] : [entry, ...straightOn(across(entry), steps - 1, cross)];
  }
  const byEdges = (exit, steps) => straightOn(exit, steps, (edge) => graph.twin(edge));
  const byCorners = (exit, steps) => straightOn(exit, steps, (corner) => graph.beyondCorner(corner));

  /** One leap, and the port by which the next would set out. `hand` is 0 or 1, for either end of the edge ahead. */
  function leap(exit, { straight, slant }, hand) {
    const first = straight ? byEdges(exit, straight) : [];
    if (first.length < straight) return undefined;
    const turn = first.at(-1);
    const second = slant ? byCorners(turn ? round(across(turn), isOdd(turn) ? 1 : hand) : exit, slant) : [];
    if (second.length < slant) return undefined;
    const path = [...first, ...second];
    const next = path.some(isOdd) ? undefined : round(across(path.at(-1)), straight && slant ? -hand : 0);
    return { to: nameOf(path.at(-1)), over: path.slice(0, -1).map(nameOf), next };
  }

  function ride(from, exit, term, hand) {
    const leaps = [];
    for (let next = leap(exit, term, hand); next; next = next.next && leap(next.next, term, hand)) {
      leaps.push(next);
      if (next.to === from) break;
    }
    return leaps;
  }

  /** The cosine of a cell's angle from the north pole. */
  function height(cell) {
    const [point, north] = [cell, 'Y'].map((name) => centresOf(board)[board.find(name).index]);
    return point.reduce((sum, part, axis) => sum + part * north[axis], 0) / Math.hypot(...point) / Math.hypot(...north);
  }
  const ahead = (from, to, player) => Math.round((height(to) - height(from)) * (player === 0 ? 1e6 : -1e6));

  return {
    touching: (cell) => graph.touching(board.find(cell).index).map((other) => board.cells[other].name),
    rides: (from, term, player) =>
      graph
        .ports(board.find(from).index)
        .flatMap((exit) => (term.straight && term.slant ? [0, 1] : [0]).map((hand) => ride(from, exit, term, hand)))
        .map((leaps) =>
          leaps.map((one) => ({
            ...one,
            barred: term.directions.length > 0 && !allowsOnSolid(term, ahead(from, one.to, player)),
          })),
        ),
  };
}
