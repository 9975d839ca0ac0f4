import { Minus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from './Button.tsx';

interface Props {
  /** The names of its two buttons. */
  readonly labels: readonly [less: string, more: string];
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly onChange: (value: number) => void;
  /** The value in words. */
  readonly children: string;
}

export function Stepper({ labels: [less, more], value, least, most, onChange, children }: Props): ReactElement {
  return (
    <>
      <Button
        className="push"
        icon={Minus}
        label={less}
        disabled={value <= least}
        onClick={() => onChange(value - 1)}
      />
      <b className="stepper">{children}</b>
      <Button icon={Plus} label={more} disabled={value >= most} onClick={() => onChange(value + 1)} />
    </>
  );
}
