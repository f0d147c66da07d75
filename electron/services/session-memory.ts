import { readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'

const RECENT_LIMIT = 8

const memorySchema = z.object({
  recent: z.array(z.string()),
  /** The working files that hold changes not yet saved. They outlive a crash. */
  unsaved: z.array(z.object({ file: z.string(), name: z.string(), path: z.string().nullable() })),
})
type Remembered = z.infer<typeof memorySchema>

/** What Lariat remembers from one start to the next. */
export class Memory {
  private readonly file: string
  private remembered: Remembered

  constructor(folder: string) {
    this.file = join(folder, 'memory.json')
    try {
      this.remembered = memorySchema.parse(JSON.parse(readFileSync(this.file, 'utf8')))
    } catch {
      this.remembered = { recent: [], unsaved: [] }
    }
  }

  get recent(): string[] {
    return this.remembered.recent
  }

  get unsaved(): Remembered['unsaved'] {
    return this.remembered.unsaved
  }

  /** Forgets one working file, and remembers another in its place. */
  swapUnsaved(forgotten: string | undefined, ...added: Remembered['unsaved']): void {
    this.keep({ unsaved: [...this.unsaved.filter(({ file }) => file !== forgotten), ...added] })
  }

  addRecent(path: string): void {
    this.keep({ recent: [...new Set([path, ...this.recent])].slice(0, RECENT_LIMIT) })
  }

  private keep(change: Partial<Remembered>): void {
    const before = JSON.stringify(this.remembered)
    this.remembered = { ...this.remembered, ...change }
    const json = JSON.stringify(this.remembered)
    if (json === before) return
    try {
      writeFileSync(`${this.file}.draft`, json)
      renameSync(`${this.file}.draft`, this.file)
    } catch (error) {
      // A full disk here must not stop the user from saving the project elsewhere.
      console.error(error)
    }
  }
}
