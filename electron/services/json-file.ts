import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import stubborn from 'stubborn-fs'
import type { z } from 'zod'

/** A small record that lasts from one start to the next. Its schema gives each field a value for when it is unsound. */
export class JsonFile<Value extends object> {
  value: Value
  private written: string

  constructor(
    private readonly file: string,
    schema: z.ZodType<Value>,
  ) {
    try {
      this.value = schema.parse(JSON.parse(readFileSync(file, 'utf8')))
    } catch {
      this.value = schema.parse({})
    }
    this.written = JSON.stringify(this.value)
  }

  keep(change: Partial<Value>): void {
    this.value = { ...this.value, ...change }
    const json = JSON.stringify(this.value)
    if (json === this.written) return
    try {
      mkdirSync(dirname(this.file), { recursive: true })
      // Not synced: behind a large import, that would freeze the window for as long as the disk takes.
      writeFileSync(`${this.file}.draft`, json)
      // An antivirus may hold the draft. The window waits for this, so not for long.
      stubborn.retry.renameSync({ timeout: 100 })(`${this.file}.draft`, this.file)
      this.written = json
    } catch (error) {
      // A full disk here must not stop the user from saving the project elsewhere.
      console.error(error)
    }
  }
}
