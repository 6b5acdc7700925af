import type { Delivery } from '../formats/delivery';
import type { AppId } from '../model/chat';
import { withDefaults } from './app-description';
import type { Context, DeliveredBook } from './app-rules';
import { APPS } from './apps/descriptions';
import { RULES } from './apps/rules';
import { outlinesOf, type Outline } from './outline';
import { Reading } from './reading';
import { USUAL_ROLLS } from './rolls';

/** What an app with its default settings makes of a file that it imports as a character's lore. */
export function readDelivery(app: AppId, delivery: Delivery): Iterable<Outline> {
  const context: Context = {
    settings: withDefaults(APPS[app].settings),
    character: { name: 'Character' },
    persona: { name: 'User' },
    rolls: USUAL_ROLLS,
    regex: {},
    preset: {},
  };
  const book: DeliveredBook = {
    ...delivery,
    id: 'book',
    scope: 'character',
    isStored: false,
    primary: false,
  };
  const read = new Reading(RULES[app]).update([book], context);
  return outlinesOf(read, RULES[app].scanner(read, context));
}
