import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { bestLine, probe, type Probe } from '../../lab/tables/probe.ts';
import type { Tablebase } from '../../lab/tables/tablebase.ts';
import { describeVerdict } from '../../lab/tables/words.ts';
import { describeOutcome } from '../../notation/outcome.ts';
import { pliesOf } from '../../notation/plies.ts';
import type { Position } from '../../rules/position.ts';
import { playerName } from '../../rules/rules.ts';
import type { Played } from '../model/played.ts';
import type { Show } from '../stage/show.ts';
import { useLine, type LinePlay } from './use-line.ts';

const PAUSE_MS = 850;

export interface TablePlay extends Omit<LinePlay, 'show'> {
  readonly result: Probe;
  /** Plays the best move, if there is one. */
  readonly best: (() => void) | undefined;
  /** Goes to another point of the line. */
  readonly go: (line: Played) => void;
  /** The best line is being played out. */
  readonly running: boolean;
  readonly run: (running: boolean) => void;
  readonly show: Show;
}

/** A line on the board with the table's verdict on it. With `replies`, the table answers each move made by hand. */
export function useTablePlay(
  tablebase: Tablebase,
  start: Position,
  line: Played,
  onLine: (line: Played) => void,
  replies: boolean,
): TablePlay {
  /** The table moves while the line from `start` is at least `from` plies long and shorter than `until`. */
  const [turn, setTurn] = useState<{ start: Position; from: number; until: number }>();
  const answer = (): void => setTurn(replies ? { start, from: line.shown + 1, until: line.shown + 2 } : undefined);
  const board = useLine(start, line, onLine, { onPlayed: answer });
  const { position } = board;
  const result = useMemo(() => probe(tablebase, position), [tablebase, position]);
  const [best] = result.moves;
  const on = best && ((): void => board.play(best.move));

  const due = on !== undefined && turn?.start === start && line.shown >= turn.from && line.shown < turn.until;
  const move = useEffectEvent(() => on?.());
  useEffect(() => {
    const timer = due ? setTimeout(move, PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [due, position]);

  const byHand = (action: (() => void) | undefined): (() => void) | undefined =>
    action &&
    (() => {
      setTurn(undefined);
      action();
    });
  const steps = { back: byHand(board.back), on: byHand(board.on ?? on) };
  const verdict = best
    ? `${playerName(position.rules, position.setup.turn)} to move ${describeVerdict(result)}.`
    : `${describeOutcome(position.rules, position.outcome!)}.`;

  return {
    ...board,
    ...steps,
    best: byHand(on),
    play(chosen) {
      board.play(chosen);
      answer();
    },
    go: (to) => byHand(() => onLine(to))!(),
    result,
    running: due && turn.until > turn.from + 1,
    run: (running) =>
      setTurn(running ? { start, from: line.shown, until: line.shown + 2 * (result.mateIn ?? 0) + 1 } : undefined),
    show: {
      ...board.show(verdict),
      steps,
      line: () => [
        ...line.plies.slice(0, line.shown),
        ...pliesOf(position, bestLine(tablebase, position, 2 * (result.mateIn ?? 0))),
      ],
    },
  };
}
