import { Check, Eraser } from 'lucide-react';
import type { ReactElement } from 'react';
import { capitalised } from '../../base/words.ts';
import { DRAWING_COLOURS } from '../../drawing/drawings.ts';
import type { Drawing } from '../../notation/comment.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { useKeys } from '../ui/use-keys.ts';
import { putPenDown, useGrip, type Pen } from './use-pen.ts';

const COLOURS = Object.entries(DRAWING_COLOURS).map(([name, background]) => ({
  value: name as Drawing['colour'],
  label: capitalised(name),
  face: <span className="side-dot" style={{ background }} />,
}));

export function PenColours(): ReactElement {
  const colour = useGrip((grip) => grip.colour);
  return (
    <Choice
      className="pen-colours"
      label="Colour"
      alternatives={COLOURS}
      value={colour}
      onChange={(chosen) => useGrip.setState({ colour: chosen })}
    />
  );
}

/** It stands in the prompt's place while the pen is in hand. */
export function PenBar({ onWipe }: { onWipe: Pen['wipe'] }): ReactElement {
  useKeys({ Escape: putPenDown });
  return (
    <div className="row pen-bar" role="group" aria-label="Pen">
      <p className="aside">Drag for an arrow. Choose a cell twice to mark it.</p>
      <PenColours />
      <Button icon={Eraser} label="Clear the arrows" disabled={!onWipe} onClick={onWipe} />
      <Button icon={Check} label="Stop drawing" onClick={putPenDown} />
    </div>
  );
}
