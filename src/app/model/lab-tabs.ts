import { withOwnDraft, withTool } from './lab-moves.ts';
import type { LabScreen, LabTool } from './lab-screen.ts';
import type { Workspace } from './workspace.ts';

/** Goes to a tab of the Lab. A table's position goes along, but takes the place of a saved problem only if asked to. */
export function openTool(workspace: Workspace, lab: LabScreen, tool: LabTool): void {
  const carrying = withTool(lab, tool);
  const isSavedProblem = lab.posed && workspace.filed.filing.revision !== undefined;
  if (!isSavedProblem || carrying.draft === lab.draft) return workspace.carry(carrying);
  workspace.visit(withOwnDraft(lab, tool));
  workspace.tell('Your problem is as you left it.', {
    label: 'Use the table’s position',
    run: () => workspace.carry(carrying),
  });
}
