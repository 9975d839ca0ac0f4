/** With these a page is cross-origin isolated, and its workers may share memory. */
export const ISOLATING_HEADERS: Readonly<Record<string, string>> = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};
