import { randomUUID } from 'node:crypto'
import { parse } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { Database } from 'better-sqlite3'
import type { ProjectStatus, ProjectView } from '@shared/calls/project'
import type { Run, RunSummary } from '@shared/run'
import { cancelled } from '@shared/fault'
import type { Watch } from '@shared/progress'
import { choicesOf, type Settings } from '@shared/settings'
import { t } from '@shared/wording'
import { openDatabase } from '../storage/database'
import { addTable, carryTables } from '../storage/extra-tables'
import { addRun, copyRuns, listRuns } from '../storage/runs'
import { saveProject } from '../storage/save'
import { readSettings, writeSettings } from '../storage/settings'
import { isInUse, OpenMark } from '../storage/side-files'
import type { Stamp } from '../storage/stamp'
import { prepareTable } from './data'
import type { Desktop } from './handlers'
import { removeWorkingFile, WorkingFiles } from './session-files'
import { Memory } from './session-memory'
import { saveWithConsent } from './session-saving'
import { DataVersions, versionOf } from './session-versions'

type Prepared = Awaited<ReturnType<typeof prepareTable>>

export interface OpenProject extends Prepared {
  id: string
  /** The working copy. */
  file: string
  database: Database
  settings: Settings
  status: ProjectStatus
  /** Of the saved file, when it was last read or written from here. */
  stamp: Stamp
}

type Settled = Pick<OpenProject, 'id' | 'status' | 'stamp' | 'settings'>

/** Writes a project database at a path that does not exist yet. If that is from a saved file, it gives its stamp. */
type Fill = (into: string) => Promise<void> | Promise<Stamp>

type Adapt = (settings: Settings) => Settings

/** The open project. Work happens in a working copy, and whatever fails leaves that copy as it was. */
export class Session {
  readonly memory: Memory
  /** The data that Undo and Redo can bring back. */
  readonly earlier = new DataVersions()
  /** Data that has been read, and waits for the user to agree to it. */
  readonly waiting = new DataVersions()
  private readonly files: WorkingFiles
  private readonly mark = new OpenMark()
  private open: OpenProject | null = null
  private lastTurn: Promise<unknown> = Promise.resolve()

  constructor(
    dataFolder: string,
    private readonly desktop: Desktop,
  ) {
    this.memory = new Memory(dataFolder)
    this.files = new WorkingFiles(
      dataFolder,
      this.memory.unsaved.map(({ file }) => file),
    )
  }

  get project(): OpenProject {
    if (!this.open) throw cancelled()
    return this.open
  }

  /** The project, once the changes that are under way have been made. */
  settled(): Promise<OpenProject> {
    return this.inTurn(() => this.project)
  }

  get workingFile(): string | undefined {
    return this.open?.file
  }

  view(): ProjectView | null {
    return this.open && this.viewOf(this.open)
  }

  /** A path for a temporary file. It is removed at the next start, if not before. */
  scratchFile(extension: string): string {
    return this.files.newPath(extension)
  }

  /** Opens another project in place of this one. Null when the user would rather keep this one. */
  async start(status: ProjectStatus, fill: Fill, watch: Watch): Promise<ProjectView | null> {
    if (!(await this.mayLeave())) return null
    const isShared = !!status.path && (await isInUse(status.path))
    const own = isShared ? { ...status, name: t('project.copy', { project: status.name }), path: null } : status
    const view = await this.switchTo(this.scratchFile('lariat'), fill, watch, (database, stamp) => ({
      id: randomUUID(),
      status: own,
      stamp,
      settings: readSettings(database),
    }))
    await this.settleAt(own.path)
    if (isShared) await this.desktop.warn(t('project.openedAsCopy', { project: status.name }))
    return view
  }

  /** Gives the project other data, with its runs and settings. The data that it had joins `earlier`. */
  replaceData(fill: Fill, watch: Watch): Promise<ProjectView> {
    return this.moveTo(this.scratchFile('lariat'), fill, watch, (settings) => settings)
  }

  /** The same for a file of `earlier` or `waiting`. The settings are carried over through `adapt`. */
  useData(file: string, watch: Watch, adapt: Adapt): Promise<ProjectView> {
    return this.moveTo(file, async () => {}, watch, adapt)
  }

  private moveTo(into: string, fill: Fill, watch: Watch, adapt: Adapt): Promise<ProjectView> {
    const { id } = this.project
    return this.switchTo(into, fill, watch, async (database) => {
      const { status, stamp, file, settings: before } = this.stillOpen(id)
      const settings = adapt(before)
      writeSettings(database, settings)
      await copyRuns(database, file)
      await carryTables(database, file)
      return { id, status: { ...status, changed: true }, stamp, settings }
    })
  }

  setSettings(settings: Settings, watch: Watch): Promise<void> {
    return this.change(this.project.id, async (before) => {
      const samePreparation = isDeepStrictEqual(settings.preparation, before.settings.preparation)
      const prepared = samePreparation ? {} : await prepareTable(before.file, settings.preparation, watch)
      writeSettings(before.database, settings)
      const changed = before.status.changed || !isDeepStrictEqual(choicesOf(settings), choicesOf(before.settings))
      this.become({ ...before, ...prepared, settings, status: { ...before.status, changed } })
    })
  }

  /** Stores a run, unless the project that it was made for has been closed meanwhile. */
  keepRun(projectId: string, run: Run): Promise<RunSummary> {
    return this.change(projectId, (project) => {
      const summary = addRun(project.database, run)
      this.become({ ...project, status: { ...project.status, changed: true } })
      return summary
    })
  }

  /** Stores the table of a working file for a step to join or append, and gives its number. */
  keepTable(projectId: string, file: string): Promise<number> {
    return this.change(projectId, ({ database }) => addTable(database, file))
  }

  /** Changes the stored runs, and gives them as they then are. */
  editRuns(edit: (database: Database) => void): Promise<RunSummary[]> {
    return this.change(this.project.id, (project) => {
      edit(project.database)
      this.become({ ...project, status: { ...project.status, changed: true } })
      return listRuns(project.database)
    })
  }

  /** False when the user backs out. */
  save(askWhere: boolean, watch: Watch = {}): Promise<boolean> {
    const { id } = this.project
    return saveWithConsent(this.project, askWhere, this.desktop, (path, expected) =>
      this.change(id, async (project) => {
        watch.onProgress?.({ stage: 'saving', share: 0 })
        const stamp = await saveProject(project.file, path, expected)
        this.become({ ...project, stamp, status: { name: parse(path).name, path, changed: false } })
        await this.settleAt(path)
      }),
    )
  }

  /** False when the user backs out. */
  async close(): Promise<boolean> {
    if (!(await this.mayLeave())) return false
    await this.inTurn(async () => {
      const closed = this.open
      this.become(null)
      await Promise.all([discard(closed), this.earlier.clear(), this.waiting.clear(), this.settleAt(null)])
    })
    return true
  }

  private async mayLeave(): Promise<boolean> {
    await this.lastTurn
    if (!this.open?.status.changed) return true
    const answer = await this.desktop.askToSave(this.open.status.name)
    return answer === 'save' ? this.save(false) : answer === 'discard'
  }

  private async switchTo(
    file: string,
    fill: Fill,
    watch: Watch,
    settle: (database: Database, stamp: Stamp) => Settled | Promise<Settled>,
  ): Promise<ProjectView> {
    let database: Database | undefined
    try {
      const stamp = (await fill(file)) ?? null
      return await this.inTurn(async () => {
        database = openDatabase(file)
        // A commit survives a crash of Lariat without waiting for the disk, which would freeze the window.
        database.pragma('synchronous = OFF')
        const settled = await settle(database, stamp)
        const next = { ...settled, ...(await prepareTable(file, settled.settings.preparation, watch)), file, database }
        const runs = listRuns(database)
        if (watch.signal?.aborted) throw cancelled()
        const replaced = this.open
        this.become(next)
        this.earlier.release(file)
        this.waiting.release(file)
        if (replaced?.id === next.id) {
          replaced.database.close()
          await this.earlier.keep(replaced.file)
        } else await Promise.all([discard(replaced), this.earlier.clear(), this.waiting.clear()])
        return this.viewOf(next, runs)
      })
    } catch (error) {
      if (this.earlier.has(file)) database?.close()
      else await discard({ file, database })
      throw error
    }
  }

  private viewOf(
    { id, status, dataset, settings, database, file }: OpenProject,
    runs = listRuns(database),
  ): ProjectView {
    return { id, status, dataset, settings, runs, version: versionOf(file), otherVersions: this.earlier.versions }
  }

  private settleAt(path: string | null): Promise<void> {
    if (path) this.memory.addRecent(path)
    return this.mark.moveTo(path)
  }

  private become(next: OpenProject | null): void {
    const unsaved = next?.status.changed
      ? [{ file: next.file, name: next.status.name, path: next.status.path, stamp: next.stamp }]
      : []
    this.memory.swapUnsaved(this.open?.file, ...unsaved)
    this.open = next
  }

  /** What was meant for one project must not land in another, which may have opened while it waited. */
  private stillOpen(id: string): OpenProject {
    if (this.project.id !== id) throw cancelled()
    return this.project
  }

  private change<Value>(id: string, work: (project: OpenProject) => Value | Promise<Value>): Promise<Value> {
    return this.inTurn(() => work(this.stillOpen(id)))
  }

  /** Changes to the working copy take turns, so that none lands in the middle of a save or a switch. */
  private inTurn<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    const turn = this.lastTurn.then(work)
    this.lastTurn = turn.catch(() => undefined)
    return turn
  }
}

async function discard(copy: { file: string; database?: Database } | null): Promise<void> {
  copy?.database?.close()
  if (copy) await removeWorkingFile(copy.file)
}
