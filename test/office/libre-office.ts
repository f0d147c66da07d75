import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { read } from '@e965/xlsx'

export const firstSheetOf = (path) => Object.values(read(readFileSync(path), { sheets: 0 }).Sheets)[0]

/** The first sheet of each file, as LibreOffice saves it. */
export function recalculated(pathOf, files) {
  const profile = `-env:UserInstallation=${pathToFileURL(pathOf('profile'))}`
  const options = ['--headless', '--convert-to', 'xlsx', '--outdir', pathOf('recalculated')]
  execFileSync('soffice', [profile, ...options, ...files.map(pathOf)], { stdio: 'ignore' })
  return files.map((file) => firstSheetOf(pathOf(`recalculated/${file.replace('.csv', '.xlsx')}`)))
}
