import { Refusal } from '../model/refusal';

/** Checks an option that types alone cannot, since a caller may have none. */
export function chosen<Choice extends string>(
  option: string,
  given: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((known) => known === given);
  if (!choice) throw new Refusal(`There is no ${option} “${given}”. Choose from ${choices.join(', ')}.`);
  return choice;
}
