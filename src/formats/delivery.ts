import type { Id } from '../model/ids';
import type { Json, JsonObject } from '../model/json';
import type { FormatId } from '../model/source';

/** One row of an exported book. It stays the same object for as long as what it says is unchanged. */
export interface DeliveredRow {
  /** The entry or the folder that it was written from. */
  id: Id;
  /** Its name in the file, where the format keeps rows in an object. */
  key?: string;
  /** Exactly the JSON that the file would hold. */
  record: JsonObject;
}

/** The file that an export would hand to an app, taken apart so that the app's reading of each row can be cached. */
export interface Delivery {
  format: FormatId;
  /** The shape of the file: the format's id for its standard one, `diceframe-stored` for DiceFrame's own export. */
  layout: string;
  /** The JSON object that holds the rows, without them: a card's `character_book`, or a world file's root. */
  book: JsonObject;
  /** In the order of the file, with folder rows where the format has them. */
  rows: readonly DeliveredRow[];
  /** A RisuAI module's, as it saves them. */
  regexScripts?: Json;
}
