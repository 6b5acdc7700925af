import { Refusal } from '../../model/refusal';
import { anyOf, m } from '../../model/words/message';
import { APPS } from '../apps/descriptions';
import { meantName } from './misspelling';
import { placesOfField, type Scenario } from './scenario';

/** The settings that play no part in the app's scan. The app itself has many more than a scan reads. */
export function unusedSettings({ app, settings = {} }: Scenario): string[] {
  return Object.keys(settings).filter((given) => !APPS[app].settings.some(({ name }) => name === given));
}

/** Refuses a setting that was surely meant to count: a slip for one that does, or a field of the scenario. */
export function checkSettingNames(scenario: Scenario): void {
  const app = APPS[scenario.app];
  const known = app.settings.map(({ name }) => name);
  for (const given of unusedSettings(scenario)) {
    const meant = meantName(given, known);
    if (meant)
      throw new Refusal(
        m('{app} has no setting “{given}”. Write “{meant}”.', { app: app.name, given, meant }),
      );
    const homes = placesOfField(given);
    if (homes.length > 0)
      throw new Refusal(m('“{given}” is no setting. It belongs in {parts}.', { given, parts: anyOf(homes) }));
  }
}

/** What the scenario gives for macros and regex scripts, and its app's scan does not read. */
export function unusedFields(scenario: Scenario): string[] {
  return (['variables', 'regex', 'now', 'preset'] as const).filter(
    (field) => field in scenario && !APPS[scenario.app].macroInputs?.includes(field),
  );
}
