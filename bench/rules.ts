import { range } from '../src/base/numbers.ts';
import { pickFrom, seeded, seedFrom } from '../src/base/random.ts';
import { Engine } from '../src/engine/engine.ts';
import { playOut, type Mover } from '../src/lab/playtest.ts';
import { startPosition } from '../src/notation/position.ts';
import { gameOf, pointsFor, SCALE, scoreRow, type Row } from './support.ts';

const RULES = [
  'turns=progressive',
  'turns=italian',
  'turns=marseillais',
  'aim=losing',
  'choice=unambiguous',
  'kamikaze=on',
  'must-check=on',
  'grid=on',
  'monochrome=on',
];
const NODES = 5000;

/** The engine against random moves under each rule, with colours alternating. */
export function* rules(): Iterable<Row> {
  for (const spec of ['flat', '4-6-10'].flatMap((id) => RULES.map((rule) => `${id} ${rule}`))) {
    if (spec === '4-6-10 grid=on') continue;
    const start = startPosition(gameOf(spec));
    const points = range(20 * SCALE).map((game) => {
      const [engine, random, side] = [new Engine(start.rules), seeded(game), game % 2];
      const mover: Mover = (position) => [
        position.setup.turn === side
          ? engine.think(position, { nodes: NODES, seed: seedFrom(random) }).move
          : pickFrom(position.moves, random),
      ];
      return pointsFor(side, playOut(start, mover).end);
    });
    yield scoreRow(`${spec}, against random moves`, points, 0.95);
  }
}
