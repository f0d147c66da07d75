// Where the data lies. A project's tables are numbered, and a column is known by its slot, its position in the source.
// `chunks` holds little-endian float64s, and `words` pages of a column's words as a JSON array.

export const WORDS_PER_PAGE = 4096
export const MOST_CHUNK_ROWS = 16_384

/** The table that holds the target. The others are numbered up to 511, which keeps every id a safe integer. */
export const MAIN_TABLE = 0

/** The id of a column's nth chunk or page. Ids rise in the order that an import writes chunks, so it only appends. */
export function blockId(table: number, slot: number, nth: number): number {
  return table * 2 ** 44 + nth * 2 ** 20 + slot
}

export function documentName(table: number, name: string): string {
  return table === MAIN_TABLE ? name : `${table}/${name}`
}
