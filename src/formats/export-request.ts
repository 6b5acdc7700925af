import type { BookContents } from '../model/book';
import type { Id } from '../model/ids';
import type { Json } from '../model/json';
import type { Character } from '../model/scopes';
import type { ContainerId } from '../model/source';
import type { KnownWorld } from './card-link';
import type { Delimiter } from './containers/csv';
import type { Zip } from './containers/zip';
import type { Target } from './deliver';
import type { Delivery } from './delivery';
import type { Notice } from './draft';
import type { OldFile } from './restyle/restyle';

export interface ExportRequest {
  contents: BookContents;
  /** The card to put the book into. Without one, an export to a card makes a new one, named after the book. */
  character?: Character;
  /** At least those that `blobsToExport` names. */
  blobs: ReadonlyMap<Id, Uint8Array>;
  /** `same` is the file as it came, with the edits. A format is written in its standard shape and spelling. */
  format: Target;
  /** JSON by default, or for `same` the container that the book came in. */
  container?: ContainerId;
  /** Leave out all that only rides along, and stale copies. */
  clean?: boolean;
  /** Put the entries' private notes into an app's file too. Tables and Markdown always have them. */
  notes?: boolean;
  /** A picture for the card, in place of its own. For a PNG card it has to be a PNG. */
  picture?: Uint8Array;
  /** The card's own picture, drawn as a PNG where it is of another kind. Only a browser can do that. */
  pictureAsPng?: Uint8Array;
  /** What earlier exports may have left in SillyTavern. */
  knownWorlds?: readonly KnownWorld[];
  /** For a table. A comma by default, or what the book’s own table had. */
  delimiter?: Delimiter;
  /** The text file that this one replaces, and whose spelling it keeps. */
  replaces?: OldFile;
}

/** A request whose archives have been opened. */
export interface OpenedRequest extends ExportRequest {
  /** The archives that the book and the card came in, by the id of their blob. */
  archives: ReadonlyMap<Id, Zip>;
  /** For a book that came as YAML, whose library is loaded only then. */
  yamlText?: (file: Json) => string;
}

/** What goes into a file. An archive is still to be packed. */
export type FileBody = Uint8Array<ArrayBuffer> | Zip;

export interface ExportedFile<Body extends FileBody = Uint8Array<ArrayBuffer>> {
  bytes: Body;
  fileName: string;
  mediaType: string;
  /** What the format cannot hold. `exportWithReport` adds what its apps will do differently. */
  report: Notice[];
  /** The rows in the file, unless it is one that no app reads. */
  delivery?: Delivery;
  /** The rows of the V2 copy in a V3 card's PNG, which older apps read. */
  olderCopy?: Delivery;
  /** The world that this file makes in SillyTavern. */
  world?: KnownWorld;
}
