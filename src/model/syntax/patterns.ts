export interface SlashPattern {
  body: string;
  flags: string;
}

/** The parts of a key that is written `/body/flags`. Whether it is valid, and whether an app runs it, is not asked. */
export function slashPattern(key: string): SlashPattern | undefined {
  if (!key.startsWith('/')) return undefined;
  const [, body, flags] = /^\/([^]+)\/([dgimsuvy]*)$/.exec(key) ?? [];
  return body === undefined || flags === undefined ? undefined : { body, flags };
}

/** The pattern, under any flags, that matches just this text. */
export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}
