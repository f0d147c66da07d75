import type { Column } from '@shared/dataset'
import type { Input } from '@shared/recipe'
import type { Source } from '../formats/source'
import { unitOf } from '../reading/cells'
import { currencyOf, isSameCurrency, isSameUnit } from '../reading/currencies'
import { columnUnit } from '../reading/describe'
import type { ReadTable } from '../reading/read-table'
import { knownUnit } from '../reading/suffixes'

/** A column that a file gives in another unit than the model learned. Plain numbers have the unit `none`. */
export type OtherUnit = { column: string; found: string; learned: string }

/** The row under a header may hold codes as well as units. */
const isUnit = (text: string): boolean => !!(unitOf(text) ?? knownUnit(text) ?? currencyOf(text))

function foundInstead(input: Input, table: ReadTable, source: Source, slot: number): string | undefined {
  const { unit, percent }: Pick<Column, 'unit' | 'percent'> = columnUnit(table, source, slot)
  const { min, max } = table.builder.summaries[slot]
  const reach = Math.max(Math.abs(input.min ?? 0), Math.abs(input.max ?? 0))
  // 12% is held as 0.12, and a bare 12 as 12.
  if (percent && !input.percent) return reach > 1 || (input.unit ?? '%') !== '%' ? '%' : undefined
  if (input.percent && !percent && (unit ?? '%') === '%')
    return Math.max(-min, max) > Math.max(1, 10 * reach) ? 'none' : undefined
  if (input.unit === null) return undefined
  const isWritten = unit === table.verdict.plans[slot].scale.unit
  if (
    unit !== null &&
    (isWritten || isUnit(unit)) &&
    (isUnit(input.unit) || !isUnit(unit)) &&
    !isSameUnit(unit, input.unit)
  )
    return unit
  // One cell in pounds is enough, whatever the header or the others say.
  const learned = currencyOf(input.unit)
  const signs = [...(table.builder.readers[slot].units.counts?.keys() ?? []), source.units?.[slot] ?? '']
  return signs.find((sign) => {
    const currency = currencyOf(sign)
    return learned && currency && !isSameCurrency(currency, learned)
  })
}

export function otherUnits(inputs: ReadonlyMap<number, Input>, table: ReadTable, source: Source): OtherUnit[] {
  return [...inputs].flatMap(([slot, input]) => {
    const holdsNumbers = input.type === 'number' && table.builder.summaries[slot].count > 0
    const found = holdsNumbers ? foundInstead(input, table, source, slot) : undefined
    const learned = input.percent || input.unit !== '%' ? input.unit : null
    return found === undefined ? [] : [{ column: input.name, found, learned: learned ?? 'none' }]
  })
}
