import type { Column } from '@shared/dataset'
import { Fault } from '@shared/fault'
import { checked } from '@shared/formula/compile'
import type { PreparationOption } from './option'

/** How much of a long formula is shown on each side of its fault. */
const AROUND = 40

/** A fault comes with the formula, and marks under its place. */
function pointing(typed: string, columns: Column[], isTest: boolean): ReturnType<typeof checked> {
  try {
    return checked(typed, columns, isTest)
  } catch (error) {
    if (!(error instanceof Fault)) throw error
    const { code, key, values } = error.data
    const [from, to] = [Number(values.from), Math.min(Number(values.to), Number(values.from) + AROUND)]
    const start = Math.max(0, from - AROUND)
    const lines = [
      typed.slice(start, to + AROUND).replace(/\s/g, ' '),
      ' '.repeat(from - start) + '^'.repeat(to - from),
    ]
    throw new Fault(code, key, { ...values, excerpt: lines })
  }
}

export const add: PreparationOption = {
  flags: '--add <name=formula>',
  help: 'cli.option.add',
  steps(text, { dataset }) {
    const [, bracketed, bare, formula] = /^\s*(?:\[(.+?)\]\s*|([^=]+))=(.*)$/s.exec(text) ?? []
    if (formula === undefined) throw new Fault('bad-option', 'cli.fault.add')
    return [{ name: (bracketed ?? bare).trim(), ...pointing(formula, dataset.columns, false), kind: 'add-column' }]
  },
}

export const where: PreparationOption = {
  flags: '--where <formula>',
  help: 'cli.option.where',
  steps: (text, { dataset }) => [{ kind: 'keep-where', ...pointing(text, dataset.columns, true) }],
}
