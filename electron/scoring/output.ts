import { foldWord } from '@shared/dataset'
import { Fault } from '@shared/fault'
import { describeFlag, predictionHeadings, type Flag, type Prediction } from '@shared/prediction'
import { t } from '@shared/wording'
import { NO_SHORT_CUT, type Row, type Source } from '../formats/source'
import type { Predictor } from '../prediction/predictor'
import { alignUnder } from '../reading/aligned'
import type { ReadTable } from '../reading/read-table'

const MOST_FLAGS = 5

/** Writes a scored file. */
export interface RowWriter {
  /** A row of the user's, and what goes after its last column: headings, figures, or nothing. */
  write(row: Row, added: readonly (string | number | null)[], kind: 'header' | 'data' | 'other'): void
  end(): void
}

/** Under names that the file does not have: it may have been scored before. */
function headingsFor({ comparison, level }: Predictor, names: string[]): string[] {
  const taken = new Set(names.map(foldWord))
  return [...predictionHeadings(comparison.target, comparison.response, level), t('scored.flags')].map((base) => {
    let name = base
    for (let copy = 2; taken.has(foldWord(name)); copy++) name = `${base} (${copy})`
    return name
  })
}

/** Goes through the source again, so that every row comes out as it was written, each with its own prediction. */
export async function writeScored(
  { source, file, table }: { source: Source; file: string; table: ReadTable },
  predictor: Predictor,
  predictions: Iterator<Prediction>,
  writer: RowWriter,
  report: (share: number) => void,
): Promise<void> {
  const { frame, sorter } = table
  const headings = headingsFor(predictor, frame.names)
  const changed = new Fault('unreadable', 'fault.fileChanged', { file })
  const separator = t('list.separator')
  const sentences = new Map<Flag, string>()
  const sentenceOf = (flag: Flag): string =>
    sentences.get(flag) ?? (sentences.set(flag, describeFlag(flag)), sentenceOf(flag))

  function describe(flags: readonly Flag[]): string {
    if (!flags.length) return ''
    const more = flags.length > MOST_FLAGS ? [t('flag.more', { count: flags.length - MOST_FLAGS })] : []
    return [...flags.slice(0, MOST_FLAGS).map(sentenceOf), ...more].join(separator)
  }

  function add(row: Row): void {
    const fate = sorter.fateOf(row)
    if (fate === 'data') {
      const next = predictions.next()
      if (next.done) throw changed
      const { value, low, high, flags } = next.value
      const placed = source.about.separator === ' ' ? alignUnder(frame.header, row) : row
      writer.write(placed, low === null ? [value, describe(flags)] : [value, low, high, describe(flags)], 'data')
    } else if (row.line === frame.header?.line) writer.write(frame.header, headings, 'header')
    else if (fate === 'empty' || row.line <= frame.lastLineAbove) writer.write(row, [], 'other')
    else
      writer.write(
        row,
        [
          ...headings.slice(1).map(() => null),
          fate === 'hidden' ? t('flag.hidden') : t('flag.set-aside', { reason: fate }),
        ],
        'other',
      )
  }

  if (source.strict || !frame.header)
    writer.write({ line: source.strict ? 1 : 0, cells: frame.names }, headings, 'header')
  await source.feed({ add, plain: NO_SHORT_CUT }, report)
  if (!predictions.next().done) throw changed
  writer.end()
}
