import type { ReactElement } from 'react';
import { PieceList } from './PieceList.tsx';
import type { VariantProps } from './props.ts';
import { RuleList } from './RuleList.tsx';

export default function Variants(props: VariantProps): ReactElement {
  return (
    <>
      <RuleList {...props} />
      <PieceList {...props} />
    </>
  );
}
