import { expect, test } from 'vitest'
import { inOrder, toneOf } from '@shared/notice-tone'

test('the worst notice comes first, and like ones come together', () => {
  const codes = ['constant', 'wide', 'not-nested', 'constant', 'no-signal']
  const ordered = inOrder(codes.map((code) => ({ code, columns: [] })))
  expect(ordered.map(({ code }) => code)).toEqual(['no-signal', 'not-nested', 'constant', 'constant', 'wide'])
})

test('a few columns that never miss an outcome are a warning; many, or a few rows, are not', () => {
  const separations = [{ columns: ['a'] }, { columns: [...'abcd'] }, { columns: ['a'], kind: 'partial' }]
  expect(separations.map((own) => toneOf({ code: 'separation', ...own }))).toEqual(['warning', 'info', 'info'])
})

test('a column of text that is left out is named once', () => {
  const repeating = { code: 'many-levels', columns: ['airport'] }
  const text = (...columns) => ({ code: 'left-as-text', columns })
  expect(inOrder([repeating, text('airport', 'remark')])).toEqual([repeating, text('remark')])
  expect(inOrder([repeating, text('airport')])).toEqual([repeating])
})
