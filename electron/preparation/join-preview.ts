import type { JoinPreview } from '@shared/calls/combine'
import { outcomeNow } from '@shared/fault'
import type { PreparationStep } from '@shared/preparation'
import type { ReportShare } from '@shared/progress'
import { broughtBy } from '@shared/steps/brought'
import { lookupNotices, MOST_LOOKUP_CELLS, type Join } from '@shared/steps/join'
import { matchColumns } from '../scoring/columns'
import { readDatabase } from '../storage/database'
import { readDocument } from '../storage/documents'
import { draftOf } from '../storage/table'
import type { Draft } from './draft'
import { join } from './kinds/join'
import { indexOf } from './lookup'
import type { Stored } from './steps'
import { unmatchedNotices } from './unmatched'

/** Keys under other names are sought among the first columns. */
const SOUGHT = { left: 200, right: 5 }

/** `steps` are those before the join. */
interface Request {
  file: string
  steps: PreparationStep[]
  step: Join
}

const namesOf = ({ series }: Pick<Stored, 'series'>): string[] => series.map(({ column }) => column.name)

/** Namesakes whose values agree, as few as tell the lookup's rows apart; or else the columns that share most values. */
function likelyKeys(draft: Draft, table: Stored): Join['on'] {
  if (2 * table.rows > MOST_LOOKUP_CELLS) return []
  const [lefts, rights] = [namesOf(draft), namesOf(table)]
  const rated = (on: Join['on']): { on: Join['on']; share: number; reached: number; isUnique: boolean } => {
    const { index } = indexOf(
      table,
      on.map(({ right }) => right),
    )
    const keys = index.matcher(on.map(({ left }) => draft.need(left)))(0)
    const found = keys.filter((key) => key >= 0)
    const reached = new Set(found).size / Math.min(keys.length, index.firstRows.length || 1)
    return { on, share: found.length / keys.length, reached, isUnique: index.repeatedRow === undefined }
  }
  const namesakes = [...matchColumns('', rights, lefts, new Set())]
    .sort(([, a], [, b]) => a - b)
    .slice(0, SOUGHT.right)
    .map(([left, place]) => rated([{ left, right: rights[place] }]))
    .filter(({ share }) => share > 0)
  const best = Math.max(...namesakes.map(({ share }) => share))
  const strong = namesakes.filter(({ share }) => share >= best / 2)
  const single = strong.find(({ isUnique }) => isUnique)
  if (single) return single.on
  if (strong.length) {
    const all = strong.flatMap(({ on }) => on)
    const first = (count: number): Join['on'] => all.slice(0, count)
    return all.map((_, at) => first(at + 1)).find((on) => rated(on).isUnique) ?? first(1)
  }
  const others = rights
    .slice(0, SOUGHT.right)
    .flatMap((right) => lefts.slice(0, SOUGHT.left).map((left) => rated([{ left, right }])))
    .filter(({ share }) => share >= 0.5)
  const merit = ({ share, reached, isUnique }: (typeof others)[number]): number => share * reached + Number(isUnique)
  return others.sort((a, b) => merit(b) - merit(a)).at(0)?.on ?? []
}

/** A typed key finds its column in any case or spacing. */
function asSpelled(on: Join['on'], draft: Draft, table: Stored): Join['on'] {
  const among = (names: string[], name: string): string =>
    names[matchColumns('', names, [name], new Set()).get(name) ?? -1] ?? name
  return on.map(({ left, right }) => ({ left: among(namesOf(draft), left), right: among(namesOf(table), right) }))
}

/** The step with its columns, and with a key if it had none and one is likely. */
export function suggestJoin({ file, steps, step }: Request, report: ReportShare): Join {
  report(0)
  return readDatabase(file, (database) => {
    const { draft } = draftOf(database, steps)
    const table = draft.tables.open(step.table)
    const on = step.on.length ? asSpelled(step.on, draft, table) : likelyKeys(draft, table)
    return { ...step, on, brings: broughtBy({ ...step, on }, namesOf(draft), namesOf(table)) }
  })
}

export function previewJoin({ file, steps, step }: Request, report: ReportShare): JoinPreview {
  report(0)
  return readDatabase(file, (database) => {
    const { draft } = draftOf(database, steps)
    const { sheets, sheet } = readDocument(database, 'reading', step.table)
    const table = draft.tables.open(step.table)
    const sides = { left: namesOf(draft), right: namesOf(table), sheets, sheet }
    const read = lookupNotices(table.notices)
    const outcome = outcomeNow(() => join(step, draft))
    if ('fault' in outcome) {
      const isRepeated = outcome.fault.key === 'join.fault.repeated' || step.repeats !== 'refuse'
      return { ...sides, rows: 0, matched: 0, isRepeated, fault: outcome.fault, notices: read }
    }
    const { index } = indexOf(
      table,
      step.on.map(({ right }) => right),
    )
    const keys = step.on.map(({ left }) => draft.need(left))
    const stays = (chunk: number): ((row: number) => boolean) => {
      report(chunk / draft.chunks)
      const tests = draft.filters.map((filter) => filter(chunk, chunk * draft.chunkSizes[0]))
      return (row) => !tests.some((drops) => drops(row))
    }
    const rows = draft.chunkSizes.reduce(
      (sum, size, chunk) => sum + new Uint16Array(size).map((_, row) => row).filter(stays(chunk)).length,
      0,
    )
    const unmatched = unmatchedNotices({ file: step.file, keys, keysOf: index.matcher(keys) }, draft.chunks, stays)
    return {
      ...sides,
      rows,
      matched: rows - Number(unmatched[0]?.values?.rows ?? 0),
      isRepeated: index.repeatedRow !== undefined,
      fault: null,
      notices: [...(step.repeats === 'count' ? [] : unmatched), ...read],
    }
  })
}
