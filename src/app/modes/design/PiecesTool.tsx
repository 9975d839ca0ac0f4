import { ArrowRight, ChevronUp, Plus } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { capitalised, counted } from '../../../base/words.ts';
import { nearestGround, showcaseOf } from '../../../games/starting.ts';
import { cellNamed, nameOf } from '../../../geometry/board.ts';
import { reachOf } from '../../../lab/reach.ts';
import { READY_MADE } from '../../../rules/betza/ready-made.ts';
import { pieceName } from '../../../rules/rules.ts';
import { PieceReport } from '../../features/verdict/PieceReport.tsx';
import { compose, figureOf } from '../../../drawing/pieces.ts';
import { insightInto } from '../../../drawing/pointing.ts';
import { reachLayer } from '../../../drawing/reach.ts';
import { PieceIcon } from '../../map/PieceIcon.tsx';
import { cellsOfKind, withPiece } from '../../model/design-edits.ts';
import type { Designing } from '../../model/designing.ts';
import { displayOf } from '../../model/trying.ts';
import { freeLetter } from '../../model/variants.ts';
import { showcaseAim } from '../../../drawing/aim.ts';
import { bringIntoView, usePointed, useShow } from '../../stage/show.ts';
import { amend } from '../../state/screen.ts';
import { workspace } from '../../state/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Fault } from '../../ui/Fault.tsx';
import { PieceEditor } from './PieceEditor.tsx';
import type { DesignProps } from './props.ts';
import { useEdit } from './use-edit.ts';

/** A new piece starts from a move that every board has, and no ready-made piece. */
const FIRST_MOVE = 'WF';

/** Puts the chosen piece on the stage with its routes. Choosing a cell stands it there. */
function usePieceShow(screen: Designing): void {
  const { bench, kind } = screen;
  const { board } = bench;
  const cell = screen.cell ?? nearestGround(bench, { kind, player: 0 }, cellNamed(board, showcaseOf(bench)));
  const pieces = useMemo(() => displayOf(bench, cell, { kind, player: 0 }), [bench, cell, kind]);
  const routes = useMemo(() => reachLayer(bench, pieces, cell), [bench, pieces, cell]);
  const pointed = usePointed(board);
  const insight = pointed === undefined ? undefined : insightInto(bench, pieces, cell, pointed);
  const reach = counted(reachOf(bench, pieces, cell).length, 'cell');
  useShow({
    picture: compose(bench, pieces, routes, insight),
    handlers: {
      choose(chosen) {
        if (chosen >= board.cells.length) return;
        bringIntoView(board, [chosen]);
        amend({ ...screen, cell: chosen });
      },
      canLift: (other) => other === cell,
      lift() {},
    },
    opening: showcaseAim(board, cell),
    prompt: `From ${nameOf(board, cell)}, the ${pieceName(bench, kind)} reaches ${reach}. Choose any cell to try it there.`,
    note: insight?.note,
  });
}

function Offers({ screen, onAdded }: DesignProps & { onAdded: () => void }): ReactElement {
  const { design, bench } = screen;
  const { edit, fault } = useEdit(screen);
  const add = (moves: string, name: string): void =>
    edit(() => {
      const added = withPiece(screen, freeLetter(bench, name)!, { moves });
      onAdded();
      return added;
    });
  const had = Object.values(design.pieces).map(({ moves }) => moves);
  return (
    <div className="offers" role="group" aria-label="Pieces to add">
      <div className="row wrap">
        <button type="button" className="chip" onClick={() => add(FIRST_MOVE, '')}>
          <Plus aria-hidden />
          One of your own
        </button>
        {Object.entries(READY_MADE).map(
          ([moves, name]) =>
            !had.includes(moves) && (
              <button key={name} type="button" className="chip" onClick={() => add(moves, name)}>
                <PieceIcon kind={name[0]!.toUpperCase()} look={name} side={bench.players[0]!} />
                {capitalised(name)}
              </button>
            ),
        )}
      </div>
      <Fault>{fault}</Fault>
    </div>
  );
}

export function PiecesTool({ screen }: DesignProps): ReactElement {
  const { design, bench, kind } = screen;
  const [adding, setAdding] = useState(false);
  usePieceShow(screen);
  return (
    <>
      <div className="row piece-list">
        <Choice
          label="Piece"
          alternatives={bench.kinds.map((other) => ({
            value: other,
            label: capitalised(pieceName(bench, other)),
            face: (
              <span className={design.pieces[other] ? 'own' : undefined}>
                <PieceIcon {...figureOf(bench, { kind: other, player: 0 })} />
              </span>
            ),
          }))}
          value={kind}
          onChange={(chosen) => {
            setAdding(false);
            amend({ ...screen, kind: chosen });
          }}
        />
        <Button
          icon={adding ? ChevronUp : Plus}
          label="Add a piece"
          aria-expanded={adding}
          disabled={!freeLetter(bench, '')}
          onClick={() => setAdding(!adding)}
        >
          Add
        </Button>
      </div>
      {adding && <Offers screen={screen} onAdded={() => setAdding(false)} />}
      <PieceEditor screen={screen}>
        {cellsOfKind(screen, kind).length === 0 && (
          <Button
            className="onward"
            tone="quiet"
            icon={ArrowRight}
            onClick={() => workspace.turnTo({ ...screen, tool: 'array' })}
          >
            Put it in the array
          </Button>
        )}
      </PieceEditor>
      <PieceReport game={bench} kind={kind} />
    </>
  );
}
