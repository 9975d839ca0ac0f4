import { useState, type ReactElement } from 'react';
import { ANNOTATIONS, IMPARTIAL, signOf, toggled } from '../../../notation/annotations.ts';
import { withNags } from '../../../notation/record-edits.ts';
import { nagsAt, type Placed } from '../../../notation/record.ts';
import { Button } from '../../ui/Button.tsx';
import { Glyph } from './Glyph.tsx';
import { dispatch } from './playing.ts';
import './annotating.css';

const TITLES = { move: 'The move', position: 'The position' };

function GlyphRow({ placed, group }: { placed: Placed; group: keyof typeof TITLES }): ReactElement {
  const [pointed, setPointed] = useState<string>();
  const nags = nagsAt(placed);
  const isDuel = placed.record.game.players.length === 2;
  const offered = ANNOTATIONS[group].filter(
    ({ nag }) => group === 'move' || isDuel || IMPARTIAL.includes(nag) || nags.includes(nag),
  );
  return (
    <div className="glyphs" role="group" aria-label={TITLES[group]}>
      <p className="aside" aria-hidden>
        {TITLES[group]} <b>{pointed ?? offered.find(({ nag }) => nags.includes(nag))?.meaning}</b>
      </p>
      <div className="row">
        {offered.map(({ nag, meaning }) => (
          <Button
            key={nag}
            label={`${signOf(nag)} ${meaning}`}
            aria-pressed={nags.includes(nag)}
            onClick={() => dispatch({ type: 'annotate', record: withNags(placed, toggled(nags, nag)) })}
            onPointerEnter={() => setPointed(meaning)}
            onPointerLeave={() => setPointed(undefined)}
            onFocus={({ target }) => target.matches(':focus-visible') && setPointed(meaning)}
            onBlur={() => setPointed(undefined)}
          >
            <Glyph nag={nag} />
          </Button>
        ))}
      </div>
    </div>
  );
}

/** Sets and clears the glyphs of the move that leads to a place. */
export function GlyphPicker({ placed }: { placed: Placed }): ReactElement {
  return (
    <>
      <GlyphRow placed={placed} group="move" />
      <GlyphRow placed={placed} group="position" />
    </>
  );
}
