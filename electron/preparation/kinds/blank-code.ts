import type { StepOf } from '@shared/preparation'
import type { Draft } from '../draft'

export function blankCode({ value, columns }: StepOf<'blank-code'>, draft: Draft): void {
  draft.codes.push({ value, columns })
  for (const series of columns.map((name) => draft.find(name))) {
    if (series?.column.type !== 'number') continue
    const read = (chunk: number): Float64Array => series.read(chunk).map((cell) => (cell === value ? NaN : cell))
    draft.replace({ ...series, read, changed: true })
  }
}
