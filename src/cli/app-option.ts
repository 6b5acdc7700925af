import { APP_IDS, type AppId } from '../model/chat';
import { anyOf, m } from '../model/words/message';
import { UsageError } from './command';

export const APP_CHOICES = anyOf(APP_IDS);

export function appNamed(given: string): AppId {
  const app = APP_IDS.find((id) => id === given.toLowerCase());
  if (!app) throw new UsageError(m('--app takes {apps}, not “{given}”.', { apps: APP_CHOICES, given }));
  return app;
}
