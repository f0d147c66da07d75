import { foldWord } from '@shared/dataset'
import { Fault } from '@shared/fault'
import { formatThreshold } from '@shared/format'
import { describeFlag, predictionHeadings, type Flag, type Prediction, type ScoreOptions } from '@shared/prediction'
import { reasonWriter } from '@shared/reasons'
import { t } from '@shared/wording'
import { NO_SHORT_CUT, type Row, type Source } from '../formats/source'
import type { Predictor } from '../prediction/predictor'
import { alignUnder } from '../reading/aligned'
import type { ReadTable } from '../reading/read-table'

const MOST_FLAGS = 5

type Added = string | number | null

/** Writes a scored file. */
export interface RowWriter {
  /** A row of the user's, and what goes after its last column: headings, figures, or nothing. */
  write(row: Row, added: readonly Added[], kind: 'header' | 'data' | 'other'): void
  end(): void
}

/** The columns that a scored file gains: the prediction, any range, the flags, and then any call and reasons. */
export interface AddedColumns {
  headings: string[]
  cellsOf(prediction: Prediction): Added[]
  /** For a row that is not predicted. */
  remark(text: string): Added[]
}

/** Under names that the file does not have: it may have been scored before. */
export function addedColumns(
  { comparison, level, range }: Predictor,
  { threshold, reasons: count }: ScoreOptions,
  names: string[],
): AddedColumns {
  const taken = new Set(names.map(foldWord))
  const figures = predictionHeadings(comparison.target, comparison.response, level)
  const later = [!range && t('scored.call', { threshold: formatThreshold(threshold) }), !!count && t('scored.reasons')]
  const headings = [...figures, t('scored.flags'), ...later.filter((heading) => heading !== false)].map((base) => {
    let name = base
    for (let copy = 2; taken.has(foldWord(name)); copy++) name = `${base} (${copy})`
    return name
  })
  const [separator, yes, no] = [t('list.separator'), t('scored.call.yes'), t('scored.call.no')]
  const writeReasons = reasonWriter(comparison, '-')
  const sentences = new Map<Flag, string>()
  const sentenceOf = (flag: Flag): string =>
    sentences.get(flag) ?? (sentences.set(flag, describeFlag(flag)), sentenceOf(flag))

  function describe(flags: readonly Flag[]): string {
    if (!flags.length) return ''
    const more = flags.length > MOST_FLAGS ? [t('flag.more', { count: flags.length - MOST_FLAGS })] : []
    return [...flags.slice(0, MOST_FLAGS).map(sentenceOf), ...more].join(separator)
  }

  return {
    headings,
    cellsOf({ value, low, high, flags, call, reasons }) {
      const cells = range ? [value, low, high, describe(flags)] : [value, describe(flags), call ? yes : no]
      if (reasons) cells.push(writeReasons(reasons))
      return cells
    },
    remark: (text) => headings.map((_, at) => (at === figures.length ? text : null)),
  }
}

/**
 * Goes through the source again, and gives each row of data to `predict`, which has a prediction for each in turn. With
 * an `output`, every row comes out as it was written.
 */
export async function goThrough(
  { source, file, table }: { source: Source; file: string; table: ReadTable },
  predict: (row: Row) => Prediction,
  report: () => void,
  output?: { writer: RowWriter; added: AddedColumns },
): Promise<void> {
  const { frame, sorter, builder } = table
  const changed = new Fault('unreadable', 'fault.fileChanged', { file })
  let left = builder.rows

  function add(row: Row): void {
    const fate = sorter.fateOf(row)
    if (fate === 'data') {
      if (!left--) throw changed
      const placed = source.about.separator === ' ' ? alignUnder(frame.header, row) : row
      const prediction = predict(placed)
      return output?.writer.write(placed, output.added.cellsOf(prediction), 'data')
    }
    if (!output) return
    const { writer, added } = output
    if (row.line === frame.header?.line) writer.write(frame.header, added.headings, 'header')
    else if (fate === 'empty' || row.line <= frame.lastLineAbove) writer.write(row, [], 'other')
    else
      writer.write(
        row,
        added.remark(fate === 'hidden' ? t('flag.hidden') : t('flag.set-aside', { reason: fate })),
        'other',
      )
  }

  if (source.strict || !frame.header)
    output?.writer.write({ line: source.strict ? 1 : 0, cells: frame.names }, output.added.headings, 'header')
  await source.feed({ add, plain: NO_SHORT_CUT }, report)
  if (left) throw changed
}
