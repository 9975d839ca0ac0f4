import { drawingsLayer } from '../../../drawing/drawings.ts';
import type { Picture } from '../../../drawing/picture.ts';
import { compose, overlaid } from '../../../drawing/pieces.ts';
import type { View } from '../../../drawing/view.ts';
import type { Game } from '../../../games/definition.ts';
import { makeStipulation } from '../../../lab/solver/stipulation.ts';
import { sideOfPerson } from '../../../match/person.ts';
import { isSecret } from '../../../match/secrecy.ts';
import { recordOfPlies } from '../../../notation/plies-record.ts';
import type { GameRecord } from '../../../notation/record.ts';
import type { Placement } from '../../../rules/pieces.ts';
import type { Screen } from '../../model/address.ts';
import type { Particulars } from '../../model/lab-screen.ts';
import { useStage, type Show } from '../../stage/show.ts';
import { useSnapshot } from '../../stage/snapshot.ts';
import { fileNameFor } from '../../state/download.ts';
import { workspace } from '../../state/workspace.ts';
import { shelf } from '../../state/shelf.ts';

/** What was on the stage when the dialog opened. A computer may play on behind it. */
export interface Subject {
  readonly screen: Screen;
  readonly game: Game;
  readonly pieces: Placement;
  /** With all that the mode shows, and with only the pieces and the pen's arrows. */
  readonly pictures: Readonly<Record<'marked' | 'plain', Picture>>;
  readonly pose: View;
  /** The game or the line that is on the board, if it has any moves that may be told. */
  readonly record: GameRecord | undefined;
  /** What the user has named it. */
  readonly name: string | undefined;
  readonly caption: string;
  readonly stipulation: string;
  /** Without an ending. */
  readonly file: string;
}

function recordOf(screen: Screen, show: Show): GameRecord | undefined {
  if (screen.mode === 'play') return isSecret(screen) || screen.record.line.length === 0 ? undefined : screen.record;
  const plies = show.line?.() ?? [];
  const start = plies[0]?.after.previous;
  // A twin may have rules of its own.
  return start && recordOfPlies(start.rules as Game, start, plies);
}

function particularsIn(screen: Screen): Particulars | undefined {
  if (screen.mode === 'lab')
    return screen.tool === 'solve' || (screen.tool === 'edit' && screen.posed) ? screen : undefined;
  return 'puzzle' in screen && typeof screen.puzzle === 'object' ? screen.puzzle : undefined;
}

export function subjectOnStage(): Subject {
  const { show, screen } = useStage.getState()!;
  const { camera, drawings, pieces } = useSnapshot.getState();
  const { game, view } = screen;
  const pen = drawingsLayer(drawings, { rules: game, pieces });
  const seat = screen.mode === 'play' ? sideOfPerson(screen.seats) : 0;
  const problem = particularsIn(screen);
  return {
    screen,
    game,
    pieces,
    pictures: {
      marked: overlaid(show.picture, pen),
      plain: { ...compose(game, pieces, pen), figures: show.picture.figures },
    },
    // A camera that nobody has moved suits the screen, and need not show every piece.
    pose: { ...view, camera: screen.mode === 'explore' || view.camera ? camera : undefined, side: view.side ?? seat },
    record: recordOf(screen, show),
    name: shelf.get(workspace.filed.filing.id)?.name,
    caption: problem?.title ?? '',
    stipulation: problem ? makeStipulation(problem.stipulation) : '',
    file: fileNameFor(game),
  };
}
