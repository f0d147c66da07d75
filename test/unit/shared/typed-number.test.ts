import fc from 'fast-check'
import { afterEach, expect, test } from 'vitest'
import { formatExact } from '@shared/format'
import { readTypedNumber } from '@shared/typed-number'
import { setLocale } from '@shared/wording/language'

const writeIn = (formats) => setLocale({ language: 'en', formats })
afterEach(() => writeIn('en'))

test.each([
  ['2,5', 2.5],
  ['2.5', 2.5],
  [' −,5 ', -0.5],
  ['0,125', 0.125],
  ['1250,125', 1250.125],
  ['1,250.5', 1250.5],
  ['1.250,5', 1250.5],
  ['1 250,5', 1250.5],
  ['1’250', 1250],
  ['1,250,000', 1_250_000],
  ['1,5e-3', 0.0015],
])('%j is %d in every language', (text, number) => {
  for (const formats of ['en', 'fr', 'de']) {
    writeIn(formats)
    expect(readTypedNumber(text)).toEqual([number])
  }
})

test.each(['', '-', ',', 'e3', '1,2,3', '1 2', '2.5.1', '12abc', '0x10', 'Infinity', '1e999'])(
  '%j is no number',
  (text) => expect(readTypedNumber(text)).toEqual([]),
)

test('three digits after the other mark are in doubt, unless the number must be whole', () => {
  expect(['1,250', '1.250'].map((text) => readTypedNumber(text))).toEqual([[1.25, 1250], [1.25]])
  writeIn('fr')
  expect(['1,250', '-1.250'].map((text) => readTypedNumber(text))).toEqual([[1.25], [-1.25, -1250]])
  expect(['1,000', '2,5'].map((text) => readTypedNumber(text, { whole: true }))).toEqual([[1000], []])
})

test('what the window shows can be typed back', () => {
  const numbers = fc
    .tuple(fc.integer(), fc.integer({ min: -9, max: 4 }))
    .map(([digits, power]) => +`${digits}e${power}`)
  fc.assert(
    fc.property(numbers, fc.constantFrom('en', 'fr', 'de-CH', 'sv'), (number, formats) => {
      writeIn(formats)
      expect(readTypedNumber(formatExact(number))).toEqual([number])
    }),
  )
})
