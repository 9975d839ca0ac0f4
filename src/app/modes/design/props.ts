import type { Designing } from '../../model/designing.ts';

export interface DesignProps {
  readonly screen: Designing;
}
