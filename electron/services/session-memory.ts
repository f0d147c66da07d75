import { join } from 'node:path'
import { z } from 'zod'
import { JsonFile } from './json-file'

const RECENT_LIMIT = 8

const memorySchema = z.object({
  recent: z.array(z.string()).catch([]),
  /** The working files that hold changes not yet saved. They outlive a crash. */
  unsaved: z
    .array(z.object({ file: z.string(), name: z.string(), path: z.string().nullable(), stamp: z.string().nullable() }))
    .catch([]),
})
type Remembered = z.infer<typeof memorySchema>

/** What Lariat remembers of projects from one start to the next. */
export class Memory extends JsonFile<Remembered> {
  constructor(folder: string) {
    super(join(folder, 'memory.json'), memorySchema)
  }

  get recent(): string[] {
    return this.value.recent
  }

  get unsaved(): Remembered['unsaved'] {
    return this.value.unsaved
  }

  /** Forgets one working file, and remembers another in its place. */
  swapUnsaved(forgotten: string | undefined, ...added: Remembered['unsaved']): void {
    this.keep({ unsaved: [...this.unsaved.filter(({ file }) => file !== forgotten), ...added] })
  }

  addRecent(path: string): void {
    this.keep({ recent: [...new Set([path, ...this.recent])].slice(0, RECENT_LIMIT) })
  }
}
