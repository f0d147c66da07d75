import { IntlMessageFormat } from 'intl-messageformat'
import { afterEach, expect, test } from 'vitest'
import { commandLocale } from '@electron/cli/language'
import { nameOf } from '@shared/effects'
import { formatAmount, formatNumber, formatPercent, formatRate } from '@shared/format'
import { BLANK_LEVEL } from '@shared/level'
import { describeNotice } from '@shared/notice'
import { conditionsOf } from '@shared/rules'
import { listOf, t } from '@shared/wording'
import { english } from '@shared/wording/en'
import { french, typeset } from '@shared/wording/fr'
import { localeFor, setLocale } from '@shared/wording/language'
import { commandLine } from '../cli/support'

afterEach(() => setLocale({ language: 'en', formats: 'en' }))

test.each([
  [['fr-CA', 'en-CA'], 'fr-CA', null, 'fr', 'fr-CA'],
  [['de-CH', 'fr-CH'], 'de-CH', null, 'fr', 'de-CH'],
  [['zh-Hans-CN'], 'zh-Hans-CN', null, 'en', 'zh-CN'],
  [['fry'], 'C', null, 'en', 'en'],
  [[], '', null, 'en', 'en'],
  [['en-GB'], 'en-GB', 'en', 'en', 'en-GB'],
  [['en-GB'], 'en-GB', 'fr', 'fr', 'fr'],
])('a system in %j with formats %j, and the choice %s', (languages, system, chosen, language, formats) => {
  expect(localeFor({ languages, formats: system }, chosen)).toEqual({ language, formats })
})

test.each([
  [[], { LANG: 'fr_FR.UTF-8' }, 'fr', 'fr-FR'],
  [[], { LANG: 'en_GB.UTF-8', LC_MESSAGES: 'fr_BE@euro', LC_ALL: '' }, 'fr', 'en-GB'],
  [[], { LANG: 'fr_FR', LC_MESSAGES: 'fr_FR', LC_ALL: 'C.UTF-8' }, 'en', 'en'],
  [['--language', 'en'], { LANG: 'fr_FR' }, 'en', 'en'],
  [['profile', '--language=fr', 'a.csv'], { LANG: 'POSIX' }, 'fr', 'fr'],
])('the command line with %j and %j', (args, env, language, formats) => {
  expect(commandLocale(args, env)).toEqual({ language, formats })
})

test('messages, lists and numbers follow a change of language', () => {
  const written = () =>
    [
      t('language.label'),
      listOf([...'abcdefg']),
      formatNumber(-1234.5, 5),
      formatAmount(2, '$'),
      formatPercent(0.125, 1),
    ]
      .join(' | ')
      .replace(/\s/g, ' ')
  expect(written()).toBe('Language | a, b, c, d, e, and 2 more | −1,234.5 | $2 | 12.5%')
  setLocale({ language: 'fr', formats: 'fr' })
  expect(written()).toBe('Langue | a, b, c, d, e et 2 autres | −1 234,5 | 2 $ | 12,5 %')
  setLocale({ language: 'en', formats: 'de-DE' })
  expect(t('list.more', { count: 1200 })).toBe('1.200 more')
})

test('French has every message, with the same placeholders and cases as English', () => {
  expect(Object.keys(french).sort()).toEqual(Object.keys(english).sort())
  const [SELECT, PLURAL, POUND] = [5, 6, 7]
  // A plural that only makes a word agree is grammar, which French may not need. It is marked "name?".
  const namesIn = (parts, counted) =>
    parts.flatMap(({ type, value, options = {} }) => [
      ...(type === PLURAL ? [`${value}?`] : type === POUND ? [counted] : type ? [value] : []),
      ...(type === SELECT ? Object.keys(options).map((option) => `${value}=${option}`) : []),
      ...Object.values(options).flatMap((option) => namesIn(option.value, type === PLURAL ? value : counted)),
    ])
  const placeholders = (text) => namesIn(new IntlMessageFormat(text, 'en', {}, { ignoreTag: true }).getAst())
  const shown = (names) => new Set(names.filter((name) => !name.endsWith('?')))
  const taken = (names) => names.map((name) => name.replace('?', ''))
  for (const [key, text] of Object.entries(french)) {
    const [own, theirs] = [typeset(text), english[key]].map(placeholders)
    expect.soft(shown(own), key).toEqual(shown(theirs))
    expect.soft(taken(theirs), key).toEqual(expect.arrayContaining(taken(own)))
    // A list of names must be as long as the example that takes it.
    if (key.startsWith('example.')) expect(text.split('|').length, key).toBe(english[key].split('|').length)
  }
})

test('a small rate is neither raised to 1% nor called none', () => {
  const rates = [0, 0.00002, 0.001, 0.0042, 0.01, 0.126, 374 / 375, 1].map(formatRate)
  expect(rates).toEqual(['0%', '<0.1%', '0.1%', '0.4%', '1%', '13%', '99%', '100%'])
})

test('no message hides another of the same key', () => {
  const files = import.meta.glob(['../../../shared/wording/en/*.ts', '!**/index.ts'], { eager: true })
  const keys = Object.values(files).flatMap((file) => Object.values(file).flatMap(Object.keys))
  expect(keys.filter((key) => key in english).sort()).toEqual(Object.keys(english).sort())
})

test('French punctuation never starts a line', () => {
  expect(typeset('« a » : {n, number, ::.#} ; 5 % ?')).toBe(
    '«_a_»_: {n, number, ::.#}_; 5_%_?'.replaceAll('_', '\u00a0'),
  )
})

const { json, run, write } = commandLine()

test('--language changes sentences and tables, and nothing that a program reads', () => {
  const file = write('a.csv', { x: [1.5, 2, 4], '': [1, 5, 2], y: [3, 1, 2] })
  expect(run('profile', file, '--language', 'fr').stdout).toContain('2,5')
  const { columns } = json('profile', file, '--language', 'fr')
  expect(columns).toEqual(json('profile', file).columns)
  expect(columns[1].name).toBe('Column 2')
  expect(json('--language', 'fr', 'profile', write('a.lariat', { x: [1] })).error).toEqual({
    code: 'not-a-project',
    message: expect.stringContaining('n’est pas un projet'),
  })
  expect(json('profile', file, '--language', 'de').error.code).toBe('bad-option')
})

test('what a notice quotes is worded where it is shown', () => {
  const cells = [...Array(1200).fill('NA'), 'ask', ...Array.from({ length: 30 }, (_, row) => row)]
  const { notices } = json('profile', write('q.csv', { x: cells.toReversed(), y: cells.map(() => 1) }), '--language=fr')
  const plain = (text) => text.replace(/\s/g, ' ')
  expect(notices.map(({ message }) => plain(message).split(' : ')[1])).toEqual(['« ask ».', '« NA » (1 200).'])

  setLocale({ language: 'fr', formats: 'fr' })
  const steps = [{ kind: 'blank-code', columns: ['x'], value: 2020.5 }]
  const skipped = { code: 'steps-skipped', columns: [], steps, values: { stepCount: 1 } }
  expect(plain(describeNotice(skipped))).toContain('« 2020,5 signifie « manquant » dans x »')
  const quotes = [...'abcdefghi'].map((text) => ({ text }))
  expect(plain(describeNotice({ code: 'read-as-missing', columns: ['x'], quotes }))).toContain('« e » et d’autres.')
})

test('the level of the blanks is named in French', () => {
  setLocale({ language: 'fr', formats: 'fr' })
  const term = { column: 'Région', level: BLANK_LEVEL }
  expect(nameOf(term)).toContain('(manquant)')
  for (const side of ['yes', 'no']) expect(conditionsOf([{ split: term, side }], 'Région')[0]).toContain('(manquant)')
})
