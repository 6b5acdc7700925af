import { readScenarioFile } from '../saved-tests/read-scenario-file';
import { readBackup } from '../storage/read-backup';
import type { OtherFile } from './reading';

/** Gives nothing, quickly, for a file that is not of its kind, and throws a `Refusal` for one that it cannot read. */
type OtherFileReader = (file: File, cancelled: AbortSignal) => Promise<OtherFile | undefined>;

/** Each is asked in turn, before a file is read as lore or as a chat. */
export const OTHER_FILE_READERS: readonly OtherFileReader[] = [readBackup, readScenarioFile];
