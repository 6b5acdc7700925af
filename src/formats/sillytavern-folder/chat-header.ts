import type { JsonObject } from '../../model/json';
import { numberIn, textIn, withoutUnset } from './values';

/** What a chat's `chat_metadata` says of how it is scanned. An empty note counts, since it hides the default one. */
export function headerSettings(header: JsonObject): JsonObject {
  return withoutUnset({
    note_prompt: textIn(header.note_prompt),
    note_interval: numberIn(header.note_interval),
    scenario: textIn(header.scenario) || undefined,
    mes_example: textIn(header.mes_example) || undefined,
    system_prompt: textIn(header.system_prompt) || undefined,
  });
}
