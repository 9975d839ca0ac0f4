// What the first screen can be used without: the history, saving, and the other modes' models.
export { followTheBrowser } from './browser-events.ts';
export { watchDoubleClicks } from './double-clicks.ts';
export { importText } from './pasting.ts';
export { watchUndoKeys } from './undo-keys.ts';
export { currentLink, workspace } from './workspace.ts';
