/** What an export writes at the top of the service worker. */
declare const RELEASE: { version: string; files: string[]; integrity: Record<string, string> };
