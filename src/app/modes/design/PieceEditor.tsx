import { useId, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import type { Design } from '../../../games/definition.ts';
import { valueOf } from '../../../games/options.ts';
import { notationOf } from '../../../rules/betza/ready-made.ts';
import { describeBetza } from '../../../rules/betza/words.ts';
import { BETZA_HELP } from '../../features/variants/betza-help.ts';
import { withoutPiece, withPiece } from '../../model/design-edits.ts';
import type { Designing } from '../../model/designing.ts';
import { KnownMoves, rivalsFor } from './KnownMoves.tsx';
import { MoveBuilder } from './MoveBuilder.tsx';
import { Naming } from './Naming.tsx';
import type { DesignProps } from './props.ts';
import { useEdit } from './use-edit.ts';
import { usualMove } from './usual-move.ts';

/** The chosen piece's move, as a choice, as notation and as parts, which all stay in step. */
export function PieceEditor({ screen, children }: DesignProps & { children: ReactNode }): ReactElement {
  const { design, game, kind } = screen;
  const own = design.pieces[kind];
  const { edit, fault } = useEdit(screen);
  const usual = useMemo(() => usualMove(game, kind), [game, kind]);
  const moves = own?.moves ?? (usual?.isExact ? usual.notation : '');
  // The field holds what was typed until something else changes the design.
  const [typed, setTyped] = useState<{ text: string; kind: string; design: Design }>();
  const text = typed?.design === design && typed.kind === kind ? typed.text : undefined;
  const [wantsHelp, setWantsHelp] = useState(false);
  const noteId = useId();

  const movingBy = (notation: string): Designing =>
    usual?.isExact && notation === usual.notation && !own?.name
      ? withoutPiece(screen, kind)
      : withPiece(screen, kind, { ...own, moves: notation });
  const type = (given: string): void => {
    setTyped({ text: given, kind, design });
    edit(() => {
      const notation = notationOf(given.replaceAll(/\s/g, ''));
      const next = notation === '' && game.kinds.includes(kind) ? withoutPiece(screen, kind) : movingBy(notation);
      setTyped({ text: given, kind, design: next.design });
      return next;
    }, `moves ${kind}`);
  };

  const isMistyped = text !== undefined && fault !== undefined;
  const help = wantsHelp && <p className="aside">{BETZA_HELP}</p>;
  const rivals = rivalsFor(screen);
  const meaning = rivals?.values.find(({ value }) => value === valueOf(game, rivals))?.meaning;
  return (
    <>
      <Naming screen={screen} edit={edit} />
      <div className="row moves">
        <span className="aside">Moves as</span>
        <KnownMoves screen={screen} edit={edit} />
        <input
          type="text"
          aria-label="Its move in Betza’s notation"
          aria-invalid={isMistyped}
          aria-describedby={noteId}
          placeholder="Or type Betza"
          autoCapitalize="off"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          value={text ?? moves}
          onFocus={() => setWantsHelp(true)}
          onChange={({ target }) => type(target.value)}
        />
      </div>
      <p id={noteId} className={fault ? 'fault' : 'aside'} role="status">
        {fault ?? (!own && meaning ? meaning : moves ? describeBetza(moves) : 'It moves as the Rules card says.')}
      </p>
      {isMistyped && help}
      {children}
      <MoveBuilder
        kind={kind}
        notation={own?.moves ?? usual?.notation}
        isExact={moves !== ''}
        onChange={(notation) => edit(() => movingBy(notation))}
      />
      {!isMistyped && help}
    </>
  );
}
