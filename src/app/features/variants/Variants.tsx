import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { PieceList } from './PieceList.tsx';
import type { VariantProps } from './props.ts';
import { RuleList } from './RuleList.tsx';

export default function Variants({ onLoaded, ...props }: VariantProps & { onLoaded: () => void }): ReactElement {
  const loaded = useEffectEvent(onLoaded);
  useEffect(() => loaded(), []);
  return (
    <>
      <RuleList {...props} />
      <PieceList {...props} />
    </>
  );
}
