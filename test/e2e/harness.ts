import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { Lariat } from './lariat'

export { expect }

export const test = base.extend<{
  /** A temporary folder of the test's own. */
  folder: string
  /** Writes a file there, and gives its path. */
  write: (name: string, content: string | Uint8Array) => string
  launch: (...args: string[]) => Promise<Lariat>
  lariat: Lariat
}>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async folder({}, use) {
    const folder = mkdtempSync(join(tmpdir(), 'lariat-'))
    await use(folder)
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  },
  write: ({ folder }, use) =>
    use((name, content) => {
      writeFileSync(join(folder, name), content)
      return join(folder, name)
    }),
  async launch({ folder }, use) {
    const launched: Lariat[] = []
    await use(async (...args) => {
      launched.push(await Lariat.launch(folder, ...args))
      return launched.at(-1)
    })
    for (const lariat of launched) await lariat.quit()
    expect(launched.flatMap(({ errors }) => errors)).toEqual([])
  },
  lariat: async ({ launch }, use) => use(await launch()),
})
