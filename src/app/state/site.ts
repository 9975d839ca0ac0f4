import { attempt } from '../../base/attempt.ts';
import { parsePublicAddress, SITE_FILE } from '../../base/site.ts';
import { usePreferences } from './preferences.ts';

/** The public address that whoever serves the app has set, if any. */
let hostsAddress: string | undefined;

const addressIn = (text: unknown): string | undefined =>
  typeof text === 'string' && text ? attempt(() => parsePublicAddress(text)).value : undefined;

/** Without an answer, links use the page's own address. */
export async function askTheHost(): Promise<void> {
  if (!navigator.onLine) return;
  const site = await fetch(SITE_FILE)
    .then((response) => response.json() as Promise<{ publicAddress?: unknown } | null>)
    .catch(() => undefined);
  hostsAddress = addressIn(site?.publicAddress);
}

/** Where others reach this very server. */
export const siteAddress = (): string => hostsAddress ?? location.origin + location.pathname;

/** Where links and embeds lead: to a public copy that the user has named, or else to this site. */
export const publicAddress = (): string => addressIn(usePreferences.getState().publicAddress) ?? siteAddress();

export const isOnlyHere = (address: string): boolean =>
  /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(address).hostname);
