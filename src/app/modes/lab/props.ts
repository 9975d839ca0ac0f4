import type { Position } from '../../../rules/position.ts';
import type { OpenTable } from '../../features/use-table.ts';
import type { LabScreen } from '../../model/lab-screen.ts';

export interface LabProps {
  readonly lab: LabScreen;
  readonly change: (changes: Partial<LabScreen>) => void;
}

export interface TableProps extends LabProps {
  readonly table: OpenTable;
  readonly start: Position;
}
