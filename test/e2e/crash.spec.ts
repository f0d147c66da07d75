import { createHash } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { command } from './command'
import { expect, test } from './harness'
import type { Lariat } from './lariat'
import { salesCsv } from './tables'

const KILLS = Number(process.env.LARIAT_KILLS ?? 3)
const ROWS = 60_000
const FEATURES = Array.from({ length: 30 }, (_, at) => `x${at}`)

/** The app is killed with all its processes, again and again. Each round's work is a new seed in the settings. */
test(`${KILLS} kills during import, fitting and saving lose nothing`, async ({ launch, write, folder }) => {
  test.setTimeout(90_000 + KILLS * 30_000)
  const [data, projects] = [write('data.csv', salesCsv(ROWS, FEATURES)), join(folder, 'projects')]
  const project = join(projects, 'kept.lariat')
  mkdirSync(projects)
  await command('compare', data, '--target', 'Sales', '--models', 'ols,lasso', '--save', project)
  const fileHash = () => createHash('sha256').update(readFileSync(project)).digest('hex')

  const phases = {
    save: (lariat: Lariat) => lariat.call('project.save', { askWhere: false }),
    import: (lariat: Lariat) =>
      lariat.call('data.offerReplacement', 'file').then((offer) => lariat.call('data.acceptReplacement', offer)),
    fit: (lariat: Lariat, spec) => lariat.call('compare.run', spec),
  }
  async function work(lariat: Lariat, seed: number) {
    const { settings, runs } = await lariat.call('project.current')
    const validation = { ...settings.validation, seed }
    await lariat.call('project.setSettings', { ...settings, step: 'data', validation })
    await lariat.chooseInDialogs(data)
    return { ...runs[0].spec, validation }
  }

  let lariat = await launch(project)
  const durations = {}
  for (const phase of ['import', 'fit', 'save']) {
    const [spec, start] = [await work(lariat, 0), performance.now()]
    await phases[phase](lariat, spec)
    durations[phase] = performance.now() - start
  }

  const generator = xoroshiro128plus(2027)
  generator.jump()
  const tally: Record<string, number> = {}
  for (let round = 1; round <= KILLS; round++) {
    const phase = Object.keys(phases)[(round - 1) % 3]
    const [oldHash, seed, share] = [fileHash(), 100 + round, 1.2 * uniformFloat64(generator)]
    const spec = await work(lariat, seed)
    const runCount = (await lariat.call('project.current')).runs.length
    let finished = false
    const start = performance.now()
    const underWay = phases[phase](lariat, spec).then(
      () => {
        finished = true
        durations[phase] = performance.now() - start
      },
      (error) => expect(String(error)).toMatch(/closed|crashed/),
    )
    await setTimeout(share * durations[phase])
    await lariat.kill()
    await underWay

    const where = `kill ${round}, at ${share.toFixed(2)} of ${phase}`
    const isNew = fileHash() !== oldHash
    const leftDraft = readdirSync(projects).some((name) => name.endsWith('.draft'))
    if (phase !== 'save' || finished) expect(isNew, where).toBe(phase === 'save')

    lariat = await launch()
    await expect.poll(() => readdirSync(projects), where).toEqual(['kept.lariat'])
    const { recoverable } = await lariat.call('project.start')
    if (isNew) {
      for (const { id } of recoverable) await lariat.call('project.discardRecoverable', id)
      // Opening checks every byte.
      await lariat.button(/^kept/).click()
    } else {
      expect(recoverable, where).toHaveLength(1)
      await lariat.button('Recover them').click()
    }
    await lariat.page.getByRole('navigation').waitFor()
    const { settings, dataset, runs, status } = await lariat.call('project.current')
    expect([settings.validation.seed, dataset.rows, status.path], where).toEqual([seed, ROWS, project])
    expect(phase !== 'fit' ? [0] : finished ? [1] : [0, 1], where).toContain(runs.length - runCount)

    const outcome = `${finished ? 'after' : 'during'} ${phase}: ${isNew ? 'new' : 'old'} file${leftDraft ? ', a draft left' : ''}`
    tally[outcome] = (tally[outcome] ?? 0) + 1
  }
  console.table(tally)
})
