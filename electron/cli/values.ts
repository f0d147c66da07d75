// Turns what was typed after an option into a value.
import { InvalidArgumentError } from 'commander'
import { foldWord, type Column } from '@shared/dataset'
import { t } from '@shared/wording'

export function wholeNumber(min: number, max = 2 ** 31 - 1): (text: string) => number {
  return (text) => {
    const value = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN
    if (!(value >= min && value <= max)) throw new InvalidArgumentError(t('cli.fault.wholeNumber', { min, max }))
    return value
  }
}

export function amount(text: string): number {
  if (!/^\s*(\d+\.?\d*|\.\d+)\s*$/.test(text)) throw new InvalidArgumentError(t('cli.fault.amount'))
  return Number(text)
}

/** With a point as the decimal mark; 20% is 0.2. NaN for anything else. */
export function numberIn(text: string): number {
  const [, digits, percent] = /^\s*([-+]?(?:\d+\.?\d*|\.\d+))\s*(%?)\s*$/.exec(text) ?? []
  return Number(`${digits}e${percent ? -2 : 0}`)
}

/** For an option that may be given more than once. */
export function collect(text: string, earlier: string[] = []): string[] {
  return [...earlier, text]
}

/** Reads column names as typed: in any case or spacing, where that leaves no doubt. */
export class ColumnNames {
  private readonly exact: Set<string>
  private readonly loose: Map<string, Pick<Column, 'name'>[]>

  constructor(columns: Pick<Column, 'name'>[]) {
    this.exact = new Set(columns.map(({ name }) => name))
    this.loose = Map.groupBy(columns, ({ name }) => foldWord(name))
  }

  /** An unknown name comes back as it is, for the engine to refuse. */
  one(typed: string): string {
    const alike = this.loose.get(foldWord(typed))
    return !this.exact.has(typed) && alike?.length === 1 ? alike[0].name : typed
  }

  /** Lists separated by commas. A comma that is part of a column's name does not separate. */
  many(lists: string[]): string[] {
    const longestName = [...this.exact].reduce((most, name) => Math.max(most, name.split(',').length), 1)
    return lists.flatMap((list) => {
      const pieces = list.split(',')
      const names: string[] = []
      while (pieces.length) {
        let count = Math.min(longestName, pieces.length)
        while (count > 1 && !this.exact.has(this.one(pieces.slice(0, count).join(',')))) count--
        names.push(this.one(pieces.splice(0, count).join(',')))
      }
      return names.filter((name) => name.trim())
    })
  }
}
