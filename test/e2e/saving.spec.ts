import { execFileSync, spawnSync } from 'node:child_process'
import { chmodSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { isRoot, root } from '../../scripts/setup/shell.js'
import { command } from './command'
import { expect, test as base } from './harness'
import { appCommand, Lariat } from './lariat'
import { shopsCsv } from './tables'

async function withSmallDisk(disk: string, use: (disk: string) => Promise<void>) {
  mkdirSync(disk)
  base.skip(spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=16m', 'tmpfs', disk]).status !== 0, 'Needs to mount.')
  await use(disk)
  execFileSync('umount', ['--lazy', disk])
}

const test = base.extend<{
  save: (folder: string) => Promise<string>
  project: string
  lockedProject: string
  disk: string
}>({
  save: ({ write }, use) =>
    use(async (folder) => {
      mkdirSync(folder, { recursive: true })
      const path = join(folder, 'shops.lariat')
      await command('compare', write('shops.csv', shopsCsv), '--target', 'Sales', '--models', 'ols', '--save', path)
      return path
    }),
  project: async ({ save, folder }, use) => use(await save(join(folder, 'projects'))),
  disk: ({ folder }, use) => withSmallDisk(join(folder, 'disk'), use),
  async lockedProject({ save, folder }, use) {
    base.skip(process.platform === 'win32', 'Windows ignores a folder’s mode.')
    const place = join(folder, 'locked')
    // Permissions do not bind root.
    if (isRoot)
      return withSmallDisk(place, async () => {
        const project = await save(place)
        execFileSync('mount', ['-o', 'remount,ro', place])
        await use(project)
      })
    const project = await save(place)
    chmodSync(place, 0o555)
    await use(project)
    chmodSync(place, 0o755)
  },
})

const saved = (lariat: Lariat) => lariat.page.getByText('Saved', { exact: true })
const unsaved = (lariat: Lariat) => lariat.page.getByText('Unsaved changes')
const beside = (project: string) => readdirSync(dirname(project)).filter((name) => name !== basename(project))

function fillUp(disk: string) {
  expect(() => writeFileSync(join(disk, 'filler'), Buffer.alloc(1 << 25))).toThrow('ENOSPC')
}

async function untick(lariat: Lariat, column: string) {
  await lariat.goTo('Select')
  await lariat.page.getByRole('option', { name: new RegExp(column) }).click()
  await expect(unsaved(lariat)).toBeVisible()
}

async function expectWorkIn(path: string) {
  const { coefficients } = await command('fit', path, '--model', 'ols')
  expect(coefficients.map(({ name }) => name)).toEqual(['(Intercept)', 'Visitors', 'Rent', 'Rainfall', 'Altitude'])
}

/** Save says why it cannot, and the work then goes to the place that the user picks. */
async function expectRescue(lariat: Lariat, folder: string, reason: RegExp) {
  await lariat.answerPrompts('Cancel')
  await lariat.menu('save')
  await expect.poll(() => lariat.prompts()).toEqual([expect.stringMatching(reason)])
  await expect(lariat.page.locator('[aria-busy=true]')).toHaveCount(0)
  await expect(unsaved(lariat)).toBeVisible()
  await lariat.answerPrompts('Save As…')
  await lariat.chooseInDialogs(join(folder, 'rescued.lariat'))
  await lariat.menu('save')
  await expect(saved(lariat)).toBeVisible()
  await expectWorkIn(join(folder, 'rescued.lariat'))
}

test('a full disk leaves the old project whole', async ({ disk, save, launch, folder }) => {
  const project = await save(disk)
  const [before, lariat] = [readFileSync(project), await launch(project)]
  await untick(lariat, 'Noise')
  fillUp(disk)
  await expectRescue(lariat, folder, /shops.lariat could not be saved: the disk is full/)
  expect((await command('compare', project, '--save', project)).error.message).toContain('the disk is full')
  expect([readFileSync(project).equals(before), beside(project)]).toEqual([true, ['filler']])
})

test('when the app’s own disk fills up, the work so far can still be saved', async ({ disk, project }) => {
  const lariat = await Lariat.launch(disk, project)
  try {
    await untick(lariat, 'Noise')
    fillUp(disk)
    await lariat.page.getByRole('option', { name: /Rent/ }).click()
    await expect(lariat.page.getByRole('alert')).toContainText('The disk on which Lariat works is full')
    await lariat.menu('save')
    await expect(saved(lariat)).toBeVisible()
    await expectWorkIn(project)
  } finally {
    rmSync(join(disk, 'filler'), { force: true })
    await lariat.quit()
  }
})

test('a write that the system cuts short leaves the old project whole', async ({ project }) => {
  test.skip(process.platform !== 'linux', 'Needs prlimit.')
  const before = readFileSync(project)
  // Room for the working copy as it is read, but not for another run.
  const limited = [`--fsize=${before.length}`, process.execPath, join(root, 'scripts', 'lariat.js')]
  const { stderr } = spawnSync('prlimit', [
    ...limited,
    'compare',
    project,
    '--models',
    'ridge,lasso',
    '--save',
    project,
  ])
  expect(String(stderr)).toContain('is full')
  expect([readFileSync(project).equals(before), beside(project)]).toEqual([true, []])
})

test('a project in a read-only folder opens, and saves elsewhere', async ({
  lockedProject: project,
  launch,
  folder,
}) => {
  const lariat = await launch(project)
  await untick(lariat, 'Noise')
  await expectRescue(lariat, folder, /read-only/)
  expect((await command('compare', project, '--save', project)).error.message).toContain('read-only')
})

test('a project that was moved is not made again in its old place', async ({ project, launch, folder }) => {
  const lariat = await launch(project)
  await untick(lariat, 'Noise')
  renameSync(project, join(folder, 'moved.lariat'))
  await expectRescue(lariat, folder, /has been moved, renamed or deleted/)
  expect(readdirSync(dirname(project))).toEqual([])
})

test('someone else’s changes are not overwritten, even by work recovered after a crash', async ({
  project,
  launch,
  folder,
}) => {
  const first = await launch(project)
  await untick(first, 'Noise')
  await first.kill()
  expect(beside(project)).toHaveLength(1)
  expect((await command('compare', project, '--seed', '2', '--save', project)).error).toBeUndefined()
  const [theirs, second] = [readFileSync(project), await launch()]
  await second.button('Recover them').click()
  await expect(unsaved(second)).toBeVisible()
  await expectRescue(second, folder, /changed by someone else/)
  expect([readFileSync(project).equals(theirs), beside(project)]).toEqual([true, []])
})

test('unsaved work is offered even when the next start opens a file', async ({ project, launch }) => {
  const first = await launch(project)
  await untick(first, 'Noise')
  await first.kill()
  const second = await launch(project)
  await expect(saved(second)).toBeVisible()
  await second.button('Recover them').click()
  await expect(unsaved(second)).toBeVisible()
  await expect(second.button('Recover them')).toBeHidden()
  await second.menu('save')
  await expect(saved(second)).toBeVisible()
  await expectWorkIn(project)
})

test('a project that is open is not saved over, and opens elsewhere as a copy', async ({ project, launch, folder }) => {
  const first = await launch(project)
  await untick(first, 'Noise')
  const before = statSync(project)
  expect((await command('compare', project, '--save', project)).error.message).toContain('open in another Lariat')

  const colleague = await Lariat.launch(join(folder, 'colleague'))
  try {
    await colleague.open(project)
    await expect.poll(() => colleague.prompts()).toEqual([expect.stringContaining('you are working on a copy')])
    await expect(colleague.page).toHaveTitle('shops (copy) – Lariat')
    await colleague.menu('save')
    await expect(colleague.page.getByRole('alert')).toContainText('open in another Lariat')
  } finally {
    await colleague.quit()
  }
  expect(statSync(project).mtimeMs).toBe(before.mtimeMs)

  await first.menu('save')
  await expect(saved(first)).toBeVisible()
  await first.quit()
  await expectWorkIn(project)
  expect([beside(project), statSync(project).mode]).toEqual([[], before.mode])
})

test('a file opened from outside reaches the running app, which keeps a project that is already open', async ({
  project,
  lariat,
  folder,
}) => {
  const [program, ...flags] = appCommand(folder)
  const doubleClick = (file: string) => execFileSync(program, [...flags, file], { cwd: folder, stdio: 'ignore' })
  doubleClick('shops.csv')
  await expect(lariat.page.getByText('Not saved yet')).toBeVisible()
  doubleClick(project)
  await untick(lariat, 'Noise')
  doubleClick(project)
  await expect.poll(() => lariat.prompts()).toEqual(['shops is already open in this window.'])
  await expect(unsaved(lariat)).toBeVisible()
})

test('of commands that save one project at once, none loses another’s run', async ({ project, launch }) => {
  const answers = await Promise.all(
    ['2', '3', '4'].map((seed) => command('compare', project, '--seed', seed, '--save', project)),
  )
  for (const { error } of answers) if (error) expect(error.message).toMatch(/changed by someone else|another Lariat/)
  const { runs } = await (await launch(project)).call('project.current')
  expect(runs).toHaveLength(1 + answers.filter(({ error }) => !error).length)
})
