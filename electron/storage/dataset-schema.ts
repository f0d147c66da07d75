/**
 * The tables that hold the data. A column is known by its slot, its position in the source. `chunks` holds
 * little-endian float64s, and `words` pages of a column's words as a JSON array; see `blockId` for their ids.
 */
export const DATASET_TABLES = `
   CREATE TABLE documents (name TEXT PRIMARY KEY, crc INTEGER NOT NULL, bytes BLOB NOT NULL) STRICT;
   CREATE TABLE chunks (id INTEGER PRIMARY KEY, crc INTEGER NOT NULL, bytes BLOB NOT NULL) STRICT;
   CREATE TABLE words (id INTEGER PRIMARY KEY, crc INTEGER NOT NULL, bytes BLOB NOT NULL) STRICT;`

export const WORDS_PER_PAGE = 4096
export const MOST_CHUNK_ROWS = 16_384

/** The id of a column's nth chunk or page. Ids rise in the order that an import writes chunks, so it only appends. */
export function blockId(slot: number, nth: number): number {
  return nth * 2 ** 20 + slot
}
