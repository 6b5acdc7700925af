import type { AppId } from '../../model/chat';

/** For each app that macros can be rewritten for, the app whose macros those are. The page reads it without loading an engine. */
export const REWRITE_SOURCES: Partial<Record<AppId, AppId>> = {
  risuai: 'sillytavern',
  sillytavern: 'risuai',
};
