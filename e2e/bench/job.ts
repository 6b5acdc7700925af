/** A built copy of Lorebench. */
export interface Build {
  /** The folder that holds its `dist`. */
  root: string;
  /** Where its page is served. */
  address: string;
}

/** Something that an author waits for, at a size of its own and at ten times that. */
export interface Job {
  /** What a size counts. */
  unit: string;
  sizes: number[];
  /** What each figure of a run is. All are milliseconds. */
  measures: string[];
  /** Makes what the job needs, in an empty folder, and gives a function that does one run. */
  prepare(build: Build, size: number, folder: string): Promise<() => Promise<number[]>>;
}
