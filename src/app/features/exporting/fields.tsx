import type { ReactElement, ReactNode } from 'react';
import { capitalised } from '../../../base/words.ts';
import { STYLES } from '../../../drawing/diagram/diagram.ts';
import { hasNet, VIEWS, type ViewKind } from '../../../drawing/diagram/layout.ts';
import { LONGEST_CAPTION } from '../../../drawing/diagram/lettering.ts';
import { isStack, type Board } from '../../../geometry/board.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { useDrawingOptions, viewKindOf, type DrawingOptions, type Wording } from './drawing-options.ts';

function labelOf(board: Board, kind: ViewKind): string {
  if (kind !== 'solid' || board.form !== 'table') return capitalised(kind);
  return isStack(board) ? 'Stack' : 'Aslant';
}

export function StyleChoice(): ReactElement {
  const options = useDrawingOptions();
  return (
    <Choice
      label="Style"
      alternatives={STYLES.map((value) => ({ value, label: capitalised(value) }))}
      value={options.style}
      onChange={(style) => useDrawingOptions.setState({ style })}
    />
  );
}

/** The 3D view, as one more view to choose. */
export interface Photo {
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
}

export function ViewAndStyle({ board, photo }: { board: Board; photo?: Photo | undefined }): ReactElement {
  const options = useDrawingOptions();
  const views = VIEWS.filter((kind) => kind !== 'net' || hasNet(board));
  return (
    <>
      <Choice<ViewKind | undefined>
        label="View"
        alternatives={[
          ...views.map((value) => ({ value, label: labelOf(board, value) })),
          ...(photo ? [{ value: undefined, label: '3D view' }] : []),
        ]}
        value={photo?.on ? undefined : viewKindOf(board, options)}
        onChange={(view) => {
          photo?.onChange(!view);
          if (view) useDrawingOptions.setState({ view });
        }}
      />
      {!photo?.on && <StyleChoice />}
    </>
  );
}

interface TextProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
  readonly placeholder?: string | undefined;
  readonly inputMode?: 'numeric' | 'url';
}

export const TextField = ({ label, onChange, ...input }: TextProps): ReactElement => (
  <label className="field" data-mode={input.inputMode}>
    {label}
    <input
      type="text"
      autoComplete="off"
      maxLength={LONGEST_CAPTION}
      {...input}
      onChange={({ target }) => onChange(target.value)}
    />
  </label>
);

export interface WordingProps {
  readonly wording: Wording;
  readonly onWording: (wording: Wording) => void;
}

export const WordingFields = ({ wording, onWording }: WordingProps): ReactElement => (
  <>
    <TextField label="Caption" value={wording.caption} onChange={(caption) => onWording({ ...wording, caption })} />
    <TextField
      label="Stipulation"
      value={wording.stipulation}
      onChange={(stipulation) => onWording({ ...wording, stipulation })}
    />
  </>
);

/** The rarer choices, as far as they bear on the view. */
export function MoreChoices({ board, hasMarks }: { board: Board; hasMarks?: boolean }): ReactElement {
  const options = useDrawingOptions();
  const isSolid = viewKindOf(board, options) === 'solid';
  const offer = (name: Exclude<keyof DrawingOptions, 'view' | 'style'>, label: string): ReactNode => (
    <Switch label={label} on={options[name]} onChange={(on) => useDrawingOptions.setState({ [name]: on })} />
  );
  return (
    <details>
      <summary>More choices</summary>
      {hasMarks && offer('marks', 'Marks and routes')}
      {offer('names', 'Name every cell')}
      {isSolid && offer('clearest', 'Turn to show the pieces')}
      {isSolid && board.form !== 'table' && offer('back', 'The back too')}
      {isSolid && board.adjustable.includes('roundness') && offer('flat', 'Flat faces')}
    </details>
  );
}
