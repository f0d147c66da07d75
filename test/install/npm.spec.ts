// Installs Lariat outside the checkout, as a user of npm would: `npm run test:install`. It needs the registry.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { root } from '../../scripts/setup/shell.js'
import { expect, test } from '../e2e/harness'
import { shopsCsv } from '../e2e/tables'

test.skip(process.platform !== 'linux', 'Only on Linux does a variable give the app a data folder of its own.')

const run = (cwd: string, program: string, ...args: string[]) => execFileSync(program, args, { cwd, encoding: 'utf8' })

const sources = {
  'the tarball'(folder: string) {
    run(root, 'npm', 'pack', '--loglevel=error', '--pack-destination', folder)
    return join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.tgz')),
    )
  },
  'a git URL, at the last commit': () => `git+${pathToFileURL(root)}`,
}

for (const [name, sourceIn] of Object.entries(sources))
  test(`lariat from ${name} compares models and opens the window`, async ({ folder, write }) => {
    write('package.json', '{}')
    run(folder, 'npm', 'install', '--loglevel=error', sourceIn(folder))
    const installed = join(folder, 'node_modules', 'lariat')
    expect(existsSync(join(installed, 'LICENSE'))).toBe(true)
    expect(readFileSync(join(installed, 'out', 'THIRD-PARTY-NOTICES.txt'), 'utf8')).toContain('Apache ECharts')

    const lariat = join(folder, 'node_modules', '.bin', 'lariat')
    const asked = [write('shops.csv', shopsCsv), '--target', 'Sales', '--save', 'shops.lariat', '--json']
    const { models } = JSON.parse(run(folder, lariat, 'compare', ...asked))
    // Noise that is uniform within ± 5 has a standard deviation of 2.89. Trees, which come last, follow a line in steps.
    const atTheNoise = Array(5).fill(expect.closeTo(2.89, 0))
    expect(models.map(({ rmse }) => rmse)).toEqual([...atTheNoise, expect.any(Number)])

    const env = { ...process.env, XDG_CONFIG_HOME: join(folder, 'config') }
    const window = spawn(lariat, ['shops.lariat'], { cwd: folder, env, detached: true, stdio: 'ignore' })
    try {
      // Only a page that has loaded asks for the project, which is then marked as open.
      await expect.poll(() => readdirSync(folder)).toContainEqual(expect.stringMatching(/\.open$/))
    } finally {
      process.kill(-window.pid, 'SIGKILL')
      await once(window, 'exit')
    }
  })
