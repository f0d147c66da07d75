import type { AppendPreview } from '@shared/calls/combine'
import { outcomeNow } from '@shared/fault'
import type { Notice } from '@shared/notice'
import type { ReportShare } from '@shared/progress'
import type { Append } from '@shared/steps/append'
import { LONGEST_LIST } from '@shared/wording'
import { mix } from '../scoring/own-rows'
import { readDatabase } from '../storage/database'
import { draftOf } from '../storage/table'
import { append } from './kinds/append'
import type { Series } from './steps'

/** Where this share of a table's rows have a twin already, equal rows are a matter of course. */
const USUAL_TWINS = 0.02
const MOST_LEVEL_NOTICES = 4

const quoted = (texts: string[]): Notice['quotes'] => texts.slice(0, LONGEST_LIST + 1).map((text) => ({ text }))

/** 52 bits for each row, from every bit of its cells. */
function fingerprints(columns: Series[], sizes: number[], report: ReportShare): Float64Array {
  const prints = new Float64Array(sizes.reduce((sum, size) => sum + size, 0))
  sizes.forEach((size, chunk) => {
    report(chunk / sizes.length)
    const [high, low] = [new Int32Array(size), new Int32Array(size)]
    for (const { read } of columns) {
      const bits = new Int32Array(read(chunk).map((value) => (Number.isNaN(value) ? Infinity : value + 0)).buffer)
      for (let at = 0; at < bits.length; at++) {
        high[at >> 1] = mix(high[at >> 1], bits[at], 0x9e3779b1)
        low[at >> 1] = mix(low[at >> 1], bits[at], 0x85ebca6b)
      }
    }
    for (let row = 0; row < size; row++)
      prints[chunk * sizes[0] + row] = (high[row] >>> 12) * 2 ** 32 + (low[row] >>> 0)
  })
  return prints
}

function isAmong(sorted: Float64Array, print: number): boolean {
  let [from, to] = [0, sorted.length]
  while (from < to) {
    const middle = (from + to) >>> 1
    if (sorted[middle] < print) from = middle + 1
    else to = middle
  }
  return sorted[from] === print
}

function knownRows(prints: Float64Array, start: number): Pick<Append, 'known' | 'skipsKnown'> {
  const earlier = prints.slice(0, start).sort()
  const known: Append['known'] = []
  prints.subarray(start).forEach((print, row) => {
    if (!isAmong(earlier, print)) return
    const last = known.at(-1)
    if (last?.[1] === row - 1) last[1] = row
    else known.push([row, row])
  })
  const twins = earlier.filter((print, at) => print === earlier[at - 1]).length
  return { known, skipsKnown: known.length > 0 && twins <= USUAL_TWINS * start }
}

/** What appending would do after the `earlier` appends. The step comes back with the rows that are already there. */
export function previewAppend(
  { file, earlier, step: asked }: { file: string; earlier: Append[]; step: Append },
  report: ReportShare,
): Omit<AppendPreview, 'names'> {
  report(0)
  return readDatabase(file, (database) => {
    const { draft } = draftOf(database, earlier)
    const table = draft.tables.open(asked.table)
    const start = draft.chunkSizes.reduce((sum, size) => sum + size, 0)
    const step = { ...asked, start, rows: table.rows, known: [], skipsKnown: false }
    const before = draft.series
    const outcome = outcomeNow(() => append(step, draft))
    if ('fault' in outcome) return { step, fault: outcome.fault, notices: [] }

    const [names, froms] = (['name', 'from'] as const).map((side) => new Set(step.pairs.map((pair) => pair[side])))
    const paired = [...names].flatMap((name) => draft.find(name) ?? [])
    const lacking = draft.columns.flatMap(({ name }) => (names.has(name) ? [] : name))
    const extra = table.series.flatMap(({ column: { name } }) => (froms.has(name) ? [] : name))
    const newLevels = before.flatMap(({ column: { name, type }, levels }): Notice[] => {
      const came = type === 'category' ? draft.need(name).levels().slice(levels().length) : []
      return came.length ? [{ code: 'appended', columns: [name], quotes: quoted(came) }] : []
    })
    const values = { file: step.file }
    const notices: Notice[] = [
      ...(lacking.length ? [{ code: 'appended' as const, kind: 'lacking', columns: lacking, values }] : []),
      ...(extra.length
        ? [{ code: 'appended' as const, kind: 'extra', columns: extra, quotes: quoted(extra), values }]
        : []),
      ...table.notices.filter(({ code }) => !['left-as-text', 'sentinel'].includes(code)),
      ...newLevels.slice(0, MOST_LEVEL_NOTICES),
    ]
    return {
      step: { ...step, ...knownRows(fingerprints(paired, draft.chunkSizes, report), start) },
      fault: null,
      notices,
    }
  })
}
