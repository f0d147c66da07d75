import { Fault } from '@shared/fault'
import { pickedCount } from '@shared/steps/drop-picked'
import { lookupNotices, REPEATS, type Join } from '@shared/steps/join'
import { foldWord } from '@shared/words'
import { readDocument } from '../../storage/documents'
import { terminalWatch as watch } from '../progress'
import { typeGiven } from '../reading-options'
import type { Given, PreparationOption } from './option'

const on: PreparationOption = { flags: '--on <keys>', help: 'cli.option.on' }
const joinSheet: PreparationOption = { flags: '--join-sheet <name>', help: 'cli.option.joinSheet' }
const joinType: PreparationOption = { flags: '--join-type <column=type>', help: 'cli.option.joinType' }
const repeats: PreparationOption = { flags: '--repeats <sum|mean|count>', help: 'cli.option.repeats' }
const newOnly: PreparationOption = { flags: '--new-only', help: 'cli.option.newOnly' }

/** What was given for `option` before the next `owner`. */
function qualifying(owner: PreparationOption, option: PreparationOption, later: Given[]): string[] {
  const next = later.findIndex((one) => one.option === owner)
  return later.slice(0, next < 0 ? undefined : next).flatMap((one) => (one.option === option ? [one.text] : []))
}

/** A column's own name may hold a comma or an equals sign. */
function keysOf(text: string, names: string[]): Join['on'] {
  return (names.includes(text) ? [text] : text.split(',')).map((key) => {
    const [left, right = left] = names.includes(key) ? [key] : key.split(/=(.*)/s).map((name) => name.trim())
    return { left, right }
  })
}

export const join: PreparationOption = {
  flags: '--join <file>',
  help: 'cli.option.join',
  qualifiers: [on, joinSheet, joinType, repeats],
  async steps(source, { session, dataset }, later, notices) {
    const names = dataset.columns.map(({ name }) => name)
    const asked = qualifying(join, repeats, later).at(-1) ?? 'refuse'
    const how = REPEATS.find((one) => one === asked)
    if (!how) throw new Fault('bad-option', 'cli.fault.repeats')
    const keys = qualifying(join, on, later).flatMap((text) => keysOf(text, names))
    const sheet = qualifying(join, joinSheet, later).at(-1)
    const types = qualifying(join, joinType, later).map(typeGiven)
    if (!types.every((one) => one !== undefined)) throw new Fault('bad-option', 'cli.fault.type')
    const { readLookup } = await import('../../services/join')
    const step = await readLookup({ source, sheet, on: keys, repeats: how, types }, { session, watch })
    // The window shows a key before it is used. Here, one that was found by its values alone must be told.
    if (!keys.length && step.on.some(({ left, right }) => foldWord(left) !== foldWord(right)))
      notices.push({ code: 'guessed-key', columns: [], steps: [step] })
    notices.push(...lookupNotices(readDocument(session.project.database, 'dataset', step.table).notices))
    return [step]
  },
}

export const append: PreparationOption = {
  flags: '--append <file>',
  help: 'cli.option.append',
  qualifiers: [newOnly],
  async steps(source, { session }, later, notices) {
    const { offerRows } = await import('../../services/append')
    const { step, notices: found } = await offerRows({ source }, { session, watch })
    const skipsKnown = qualifying(append, newOnly, later).length > 0
    const values = { file: step.file, rows: pickedCount(step.known) }
    if (values.rows && !skipsKnown) notices.push({ code: 'repeated-rows', columns: [], values })
    notices.push(...found)
    return [{ ...step, skipsKnown }]
  },
  async remark({ session }) {
    return (await import('../../services/append')).testLastAppend({ session, watch })
  },
}
