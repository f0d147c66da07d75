import Sqlite, { type Database, type Statement } from 'better-sqlite3'

/** The words of an import that do not fit in memory, in a temporary database that SQLite itself removes. */
export class SpilledWords {
  private open?: { database: Database; insert: Statement; find: Statement<[number, string], number> }

  /** The code that a word already has, or else `nextCode`, which it is given. */
  codeOf(slot: number, key: string, word: string, nextCode: number): number {
    const { insert, find } = (this.open ??= SpilledWords.create())
    return insert.run(slot, nextCode, key, word).changes ? nextCode : (find.get(slot, key) ?? nextCode)
  }

  words(slot: number): Iterable<string> {
    const query = 'SELECT word FROM words WHERE slot = ? ORDER BY code'
    return this.open?.database.prepare<[number], string>(query).pluck().iterate(slot) ?? []
  }

  close(): void {
    this.open?.database.close()
  }

  private static create(): NonNullable<SpilledWords['open']> {
    const database = new Sqlite('').exec(`
      PRAGMA cache_size = -100000;
      CREATE TABLE words (slot, code, key, word, PRIMARY KEY (slot, code), UNIQUE (slot, key)) WITHOUT ROWID;
      BEGIN`)
    return {
      database,
      insert: database.prepare('INSERT OR IGNORE INTO words VALUES (?, ?, ?, ?)'),
      find: database.prepare<[number, string], number>('SELECT code FROM words WHERE slot = ? AND key = ?').pluck(),
    }
  }
}
