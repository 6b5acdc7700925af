/** Marks a drag of the table's chosen entries. The drop reads them from the selection. */
export const DRAGGED_ENTRIES = 'application/x-lorebench-selection';
