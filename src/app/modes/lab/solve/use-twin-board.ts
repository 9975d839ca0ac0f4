import { useMemo, type ReactElement } from 'react';
import { attempt } from '../../../../base/attempt.ts';
import type { Path, Sheet } from '../../../../lab/problems/sheet.ts';
import type { Twin } from '../../../../lab/problems/twins.ts';
import { playLine, startOf, type Problem } from '../../../../lab/solver/solutions.ts';
import type { Analysis } from '../../../../lab/solver/solve.ts';
import { describeStipulation, genreOf, isProofGame } from '../../../../lab/solver/stipulation.ts';
import type { Ply } from '../../../../notation/plies.ts';
import { playerName } from '../../../../rules/rules.ts';
import { useLine } from '../../../features/use-line.ts';
import { compose } from '../../../../drawing/pieces.ts';
import { describeTurn } from '../../../illustrate/status.ts';
import { withTwinLine } from '../../../model/lab-moves.ts';
import type { LabScreen } from '../../../model/lab-screen.ts';
import { parsePlayed, playedOut, UNPLAYED, type Played } from '../../../model/played.ts';
import { LOOK_ONLY } from '../../../../drawing/picture.ts';
import { useShow } from '../../../stage/show.ts';
import { amend } from '../../../state/screen.ts';
import { codesAlong, follows, type BoardLine } from './SheetView.tsx';
import type { Solved } from './use-analyses.ts';

/** The stipulation is a question until the solver has shown it to be true. */
function headline({ game, position, stipulation }: Problem, analysis: Analysis | undefined): string {
  const { play, series, goal, moves } = stipulation;
  const asked = describeStipulation(position, stipulation);
  if (analysis?.solutions.length) return `${asked}.`;
  if (!analysis?.complete) return `${asked}?`;
  return play === 'direct' && !series
    ? `${playerName(game, position.setup.turn)} cannot force ${goal} in ${moves}.`
    : `There is no ${genreOf(stipulation)} in ${moves}.`;
}

const pathsOf = ({ solutions, setPlay, tries }: Sheet): Path[] =>
  [...solutions, setPlay, ...tries]
    .flat()
    .flatMap(({ parts }) => parts.flatMap((part) => ('path' in part ? [part.path] : [])));

export interface TwinBoard extends BoardLine {
  readonly plies: readonly Ply[];
  /** The written solution goes on from the moves on the board. */
  readonly isWritten: boolean;
  readonly picker: ReactElement | undefined;
}

/** Puts a twin on the board, with the moves that have been tried from it. */
export function useTwinBoard(lab: LabScreen, twin: Twin, solved: Solved | undefined): TwinBoard {
  const problem = twin.problem.value!;
  const { position: diagram, stipulation } = problem;
  const start = startOf(problem);
  const kept = twin.number === 0 ? lab.solution : lab.twin?.number === twin.number ? lab.twin.line : UNPLAYED;
  const played = useMemo(
    () => (typeof kept === 'string' ? (attempt(() => parsePlayed(kept, () => start, true)).value ?? UNPLAYED) : kept),
    [kept, start],
  );
  const plies = played.plies.slice(0, played.shown);
  const line = plies.map(({ move }) => move.code);
  const last = plies.at(-1);

  const keep = (next: Played): void => amend(withTwinLine(lab, twin.number, next));
  const isInSeries =
    stipulation.series && last?.move.piece.player === start.setup.turn && line.length < stipulation.moves;
  const board = useLine(start, played, keep, { movesAgain: isInSeries && !last.after.isInCheck() });
  const onPlay = (codes: readonly number[]): void => {
    const path = playLine(start, codes);
    const isNext = codes.length === line.length + 1 && line.every((code, index) => code === codes[index]);
    if (isNext) board.play(path.at(-1)!.move);
    else keep(playedOut(path));
  };

  const sheet = solved?.sheet;
  const paths = useMemo(() => (sheet ? pathsOf(sheet) : []), [sheet]);
  const onward = paths.find((path) => path.length === line.length + 1 && follows(path, line));
  const hasKey = line.length > 0 || Boolean(solved?.analysis.solutions.length);
  const lettered = (text: string): string => (lab.twins.length > 0 ? `${twin.letter}) ${text}` : text);
  const shown = board.show(lettered(last ? describeTurn(board.position) : headline(problem, solved?.analysis)));
  useShow({
    // A proof game shows its diagram until a move is played from the array.
    ...(isProofGame(stipulation) && !last
      ? { ...shown, picture: compose(problem.game, diagram.setup.pieces), handlers: LOOK_ONLY }
      : shown),
    steps: {
      back: board.back,
      on: board.on ?? (onward && hasKey ? () => onPlay(codesAlong(onward, line)) : undefined),
    },
  });
  return { line, plies, onPlay, isWritten: onward !== undefined, picker: board.picker };
}
