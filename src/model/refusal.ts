/** Input that cannot be used. The message names the cause in plain words, and is shown as it is. */
export class Refusal extends Error {
  override name = 'Refusal';
}
