import { expect, test } from 'vitest'
import { formerColumns, formerLevels } from '@electron/scoring/former-names'
import { renamedChoices } from '@shared/renames'
import { defaultSettings } from '@shared/settings'

const column = (from, to) => ({ kind: 'column', from, to })
const level = (column, from, to) => ({ kind: 'level', column, from, to })

test('every choice that names a column or a level follows it, through one rename after another', () => {
  const choicesWith = (a, b, yes) => ({
    ...defaultSettings,
    target: a,
    positive: yes,
    selection: { ...defaultSettings.selection, ticked: [b, 'c'] },
    excluded: [b],
    validation: { ...defaultSettings.validation, column: b },
    preparation: [
      { kind: 'add-column', name: 'square', formula: `${b} ^ 2`, of: [b] },
      { kind: 'drop-where', formula: `${a} = "${yes}"`, of: [a] },
      { kind: 'drop-where', formula: 'c = "Yes"', of: ['c'] },
      { kind: 'blank-code', value: 77, columns: [b, 'c'] },
    ],
  })
  const renames = [column('a', 'A'), level('A', 'yes', 'Oui'), column('b', 'B'), column('B', 'BB')]
  expect(renamedChoices(choicesWith('a', 'b', 'Yes'), renames)).toEqual(choicesWith('A', 'BB', 'Oui'))
})

test('a later name stands for a run’s column, unless the file has that column or the run knows the name', () => {
  const renames = [column('a', 'b'), column('b', 'c')]
  expect(['b', 'C'].map((name) => formerColumns([name, 'x'], ['a'], renames)[0])).toEqual(['a', 'a'])
  expect(formerColumns(['a', 'c'], ['a'], renames)).toEqual(['a', 'c'])
  expect(formerColumns(['c'], ['a', 'c'], renames)).toEqual(['c'])
})

test('a level that several were merged into stands for none of them', () => {
  const terms = ['North', 'South'].map((level) => ({ column: 'a', level, reference: 'West' }))
  const former = (...renames) => formerLevels(['Nord', 'South'], 'a', { terms }, renames)
  expect(former(level('a', 'North', 'Nord'), level('a', 'West', 'South'))).toEqual(['North', 'South'])
  expect(former(level('a', 'North', 'Nord'), level('a', 'West', 'Nord'))).toEqual(['Nord', 'South'])
  expect(former(level('other', 'North', 'Nord'))).toEqual(['Nord', 'South'])
})
