import { useMemo } from 'react';
import { probeLifted, type Verdict } from '../../../lab/tables/probe.ts';
import type { Tablebase } from '../../../lab/tables/tablebase.ts';
import { describeVerdict } from '../../../lab/tables/words.ts';
import { without } from '../../../rules/inspect.ts';
import { Position } from '../../../rules/position.ts';
import { pieceName, playerName } from '../../../rules/rules.ts';
import { setupOf } from '../../../rules/setup.ts';
import { compose } from '../../../drawing/pieces.ts';
import { blend, RESULT_COLOURS } from '../../../drawing/palette.ts';
import { usePointed, type Show } from '../../stage/show.ts';

const captionOf = ({ result, mateIn }: Verdict): string =>
  mateIn === null ? '=' : mateIn === 0 ? '#' : `${result === 'win' ? '+' : '−'}${mateIn}`;

/** With a piece lifted, every cell shows the result of putting it there, and choosing a cell does so. */
export function useLifting(
  tablebase: Tablebase,
  { rules, setup }: Position,
  lifted: number | undefined,
  settle: (position: Position, lifted: number) => void,
): Omit<Show, 'opening'> | undefined {
  const { pieces, turn } = setup;
  const piece = lifted === undefined ? undefined : pieces.get(lifted);
  const verdicts = useMemo(() => piece && probeLifted(tablebase, setup, lifted!), [tablebase, setup, piece, lifted]);
  const pointed = usePointed(rules.board);
  if (lifted === undefined || !piece || !verdicts) return undefined;

  const longest = Math.max(1, ...[...verdicts.values()].map(({ mateIn }) => mateIn ?? 0));
  const paintOf = ({ result, mateIn }: Verdict): string =>
    blend(RESULT_COLOURS[result], '#ffffff', (0.7 * (mateIn ?? 0)) / longest);
  const placed = (cell: number): Position =>
    Position.from(rules, setupOf(pieces.has(cell) ? pieces : without(pieces, lifted).set(cell, piece), turn));
  const [mover, there] = [playerName(rules, turn), pointed === undefined ? undefined : verdicts.get(pointed)];

  return {
    picture: compose(rules, pieces, {
      marks: [{ cell: lifted, kind: 'selected' }],
      paints: new Map([...verdicts].map(([cell, verdict]) => [cell, paintOf(verdict)])),
      captions: new Map([...verdicts].map(([cell, verdict]) => [cell, captionOf(verdict)])),
    }),
    handlers: {
      choose: (cell) => (pieces.has(cell) || verdicts.has(cell)) && settle(placed(cell), cell),
      canLift: (cell) => pieces.has(cell),
      lift: (cell) => settle(placed(cell), cell),
    },
    prompt: `With the ${rules.players[piece.player]} ${pieceName(rules, piece.kind)} on each cell, ${mover} to move mates (+), draws (=) or is mated (−) in so many.`,
    note: there ? `${mover} to move ${describeVerdict(there)}` : undefined,
  };
}
