import type { BrowserHistory } from '../model/page-history.ts';
import type { Store } from '../model/store.ts';

// The browser, in the terms that the model asks for.

/** Where storage is blocked, even naming it throws. It is then empty, and refuses whatever it is given. */
function storeOf(storage: () => Storage): Store {
  const ifAllowed = <T>(read: (allowed: Storage) => T): T | undefined => {
    try {
      return read(storage());
    } catch {
      return undefined;
    }
  };
  return {
    keys: () => ifAllowed(Object.keys) ?? [],
    get: (key) => ifAllowed((allowed) => allowed.getItem(key)) ?? undefined,
    set: (key, text) => storage().setItem(key, text),
    remove: (key) => ifAllowed((allowed) => allowed.removeItem(key)),
  };
}

export const SHARED_STORE: Store = storeOf(() => localStorage);

export const TAB_STORE: Store = storeOf(() => sessionStorage);

export const BROWSER_HISTORY: BrowserHistory = {
  hash: () => location.hash,
  state: (): unknown => history.state,
  push: (state, hash) => history.pushState(state, '', hash),
  replace: (state, hash) => history.replaceState(state, '', hash),
};
