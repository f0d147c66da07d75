import { setImmediate } from 'node:timers/promises'
import type { Database } from 'better-sqlite3'
import { comparisonSchema, type Comparison, type ScoredModel } from '@shared/comparison'
import { runSummarySchema, type Run, type RunLabel, type RunSummary, type RunUse } from '@shared/run'
import { unitIn } from '@shared/recipe'

function isFiniteThroughout(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value)
  return typeof value !== 'object' || value === null || Object.values(value).every(isFiniteThroughout)
}

/** The costs of the two mistakes belong to the question, so a new run starts from the last one's answer to them. */
export function inheritedUse(database: Database, { target, positive }: Run['spec']): RunUse {
  const { threshold, stakes } =
    listRuns(database).findLast(({ spec }) => spec.target === target && spec.positive === positive) ?? {}
  return { ...(threshold !== undefined && { threshold }), ...(stakes && { stakes }) }
}

export function addRun(database: Database, { result, ...origin }: Run): RunSummary {
  // JSON would turn an overflow or a NaN into null, and the project would then be refused as damaged.
  if (!isFiniteThroughout(result)) throw new RangeError('A figure of this run is not a finite number')
  const best = result.models.find((model): model is ScoredModel => model.name === result.recommended)
  const { rmse, r2, logLoss, auc, deviance, medianMiss } = best ?? result.baseline
  const summary = {
    ...origin,
    ...inheritedUse(database, origin.spec),
    unit: result.recipe ? unitIn(result.recipe, result.target) : null,
    rows: result.rows,
    ...(result.split && { split: result.split }),
    recommended: result.recommended,
    rmse,
    r2,
    logLoss,
    auc,
    ...(deviance !== undefined && { deviance }),
    ...(medianMiss !== undefined && { medianMiss }),
    featureCount: best?.featureCount ?? 0,
    stopped: result.models.some(({ skipped }) => skipped === 'stopped'),
  }
  const { lastInsertRowid } = database
    .prepare('INSERT INTO runs (summary, result) VALUES (?, ?)')
    .run(JSON.stringify(summary), JSON.stringify(result))
  return { id: Number(lastInsertRowid), ...summary }
}

/** Oldest first. */
export function listRuns(database: Database): RunSummary[] {
  return database
    .prepare<[], { id: number; summary: string }>("SELECT id, summary FROM runs WHERE summary != '' ORDER BY id")
    .all()
    .map(({ id, summary }) => ({ id, ...runSummarySchema.parse(JSON.parse(summary)) }))
}

export function readRun(database: Database, id: number): Run {
  const row = database
    .prepare<[number], { summary: string; result: string }>('SELECT summary, result FROM runs WHERE id = ?')
    .get(id)
  if (!row) throw new Error(`No run ${id}`)
  const { madeAt, dataKey, spec } = runSummarySchema.parse(JSON.parse(row.summary))
  return { madeAt, dataKey, spec, result: comparisonSchema.parse(JSON.parse(row.result)) }
}

export function labelRun(database: Database, id: number, label: RunLabel | RunUse): void {
  database
    .prepare("UPDATE runs SET summary = json_patch(summary, ?) WHERE id = ? AND summary != ''")
    .run(JSON.stringify(label), id)
}

/** An empty row stays, so that the id is never given again. */
export function deleteRun(database: Database, id: number): void {
  database.prepare("UPDATE runs SET summary = '', result = '' WHERE id = ?").run(id)
}

/** Gives a project the runs of another file, with their ids, in place of its own. */
export async function copyRuns(database: Database, fromFile: string): Promise<void> {
  database.exec('DELETE FROM runs')
  database.prepare('ATTACH ? AS earlier').run(fromFile)
  // One at a time, so that the window never waits for them all.
  for (const id of database.prepare('SELECT id FROM earlier.runs').pluck().all()) {
    database.prepare('INSERT INTO runs SELECT * FROM earlier.runs WHERE id = ?').run(id)
    await setImmediate()
  }
  database.exec('DETACH earlier')
}

/** Unchecked, and so quick: a project's runs are all checked when it is opened. */
export function readResult(database: Database, id: number): Comparison {
  const json = database.prepare<[number], string>('SELECT result FROM runs WHERE id = ?').pluck().get(id)
  if (!json) throw new Error(`No run ${id}`)
  return JSON.parse(json) as Comparison
}
