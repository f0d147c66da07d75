import { isoDate, unitOf } from '@shared/dataset'
import { quoted } from '@shared/expression/excel'
import { formatAmount, formatPercent, formatThreshold } from '@shared/format'
import { predictionHeadings, type Case, type Control } from '@shared/prediction'
import { describeNotice } from '@shared/notice'
import { listOf, t } from '@shared/wording'
import { EXCEL_EPOCH } from '../formats/source'
import { WorkbookWriter, type SheetCell, type SheetLayout } from '../formats/xlsx-writer'
import { formOf } from '../prediction/form'
import type { Predictor } from '../prediction/predictor'
import { figureFormat } from './figure-format'
import type { ExportedModel } from './exported-model'
import { headingsOf, onSheet } from './side-sheets'
import { workingsOf } from './workings'

/** The row of the first input. The answer stays in view above it. */
const FIRST_INPUT = 9

function describeSeen(control: Control): string {
  if (control.levels) return listOf(control.levels.map((level) => level ?? t('whatIf.blank')))
  const ends = [control.min ?? 0, control.max ?? 0]
  // A year has no thousands.
  const mayBeYears = !control.unit && ends.every((end) => Number.isInteger(end) && end >= 0 && end < 10_000)
  const [low, high] = ends.map((end) => {
    if (control.type === 'date') return isoDate(end)
    if (control.percent) return formatPercent(end, 2)
    return mayBeYears ? String(end) : formatAmount(end, unitOf(control), 4)
  })
  return t('calculator.seen.range', { low, high })
}

/** As text, a code keeps its zeros. */
function inputFormat({ type, levels, percent }: Control): string {
  return levels ? '@' : type === 'date' ? 'yyyy-mm-dd' : percent ? '0.00%' : 'General'
}

/** A workbook whose formulas give the model's predictions. It opens on `start`, or else on the usual case. */
export function calculatorOf(predictor: Predictor, model: ExportedModel, start?: Case): Buffer {
  const { controls, notices } = formOf(predictor)
  const values = start ?? controls.map(({ usual }) => usual)
  const { value, low, high } = predictor.predictCase(values)
  const pieces: Uint8Array[] = []
  const book = new WorkbookWriter((bytes) => pieces.push(bytes))
  const { styles } = book
  const [title, heading, muted, warning] = (['title', 'heading', 'muted', 'warning'] as const).map((look) =>
    styles.of(look),
  )
  const ownSheet = t('calculator.sheet')
  const cellOf = (place: number): string => `B${FIRST_INPUT + place}`
  const workings = workingsOf(model, (place) => onSheet(ownSheet, cellOf(place)), styles)

  const figures = predictionHeadings(model.target, model.response, predictor.level).map((name, at): SheetCell[] => [
    { value: name, style: at ? 0 : heading },
    {
      value: [value, low, high][at],
      formula: workings.figures[at],
      style: styles.of(at ? 'plain' : 'title', figureFormat(predictor)),
    },
  ])
  const doubt = `IF(${workings.hasNote},${quoted(t('calculator.warning'))},"")`
  figures[0].push({ value: '', formula: doubt, style: warning })
  const { threshold } = model
  if (threshold !== undefined) {
    const [yes, no] = [t('scored.call.yes'), t('scored.call.no')]
    const formula = `IF(${workings.figures[0]}>=${threshold},${quoted(yes)},${quoted(no)})`
    const call = { value: value >= threshold ? yes : no, formula }
    figures.push([t('scored.call', { threshold: formatThreshold(threshold) }), call])
  }
  const inputs = controls.map((control, place): SheetCell[] => {
    const given = values[place] ?? null
    const cell = cellOf(place)
    const note = workings.noteOf(control.name)
    return [
      control.name,
      {
        value: control.type === 'date' && typeof given === 'number' ? given + EXCEL_EPOCH : given,
        style: styles.of('input', inputFormat(control)),
      },
      { value: describeSeen(control), style: styles.of('aside') },
      {
        value: '',
        formula: control.levels ? note : `IF(ISTEXT(${cell}),${quoted(t('calculator.notNumber'))},${note})`,
        style: warning,
      },
    ]
  })

  function addSheet(name: string, layout: SheetLayout, rows: SheetCell[][]): void {
    const sheet = book.sheet(name, layout)
    rows.forEach((cells, at) => sheet.row(at + 1, cells))
    sheet.end()
  }
  const lists = controls.flatMap(({ name }, place) => {
    const range = workings.levelsOf.get(name)
    return range ? { cell: cellOf(place), range } : []
  })
  addSheet(ownSheet, { widths: [38, 22, 62, 40], heights: [28], frozenRows: FIRST_INPUT - 1, lists }, [
    [{ value: t('calculator.title', { target: model.target }), style: title }],
    [{ value: t('calculator.about', { model: model.model, rows: model.rows }), style: muted }],
    [{ value: [...notices.map(describeNotice), ...(model.needs ?? [])].join(' '), style: warning }],
    ...[0, 1, 2].map((at) => figures[at] ?? []),
    [],
    headingsOf(styles, ['column', 'value', 'seen', 'note']),
    ...inputs,
  ])
  for (const { name, layout, rows } of workings.sheets) addSheet(name, layout, rows)
  book.end()
  return Buffer.concat(pieces)
}
