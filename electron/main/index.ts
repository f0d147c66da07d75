import { dirname, resolve } from 'node:path'
import { app, dialog, type BrowserWindow } from 'electron'
import type { Channel, Command } from '@shared/bridge'
import { outcomeOf } from '@shared/fault'
import { t } from '@shared/wording'
import type { Language } from '@shared/wording/language'
import { Comparer } from '../services/comparer'
import { Session } from '../services/session'
import { readers } from '../services/session-files'
import { sweepScratch } from '../storage/scratch'
import { sweep } from '../storage/side-files'
import { analysisProcess } from './analysis-process'
import { answerCalls } from './calls'
import { desktopOf } from './desktop'
import { installMenu } from './menu'
import { printAndExit } from './pdf'
import { applyLanguage, loadPreferences } from './preferences'
import { confinePages, prepareChromium } from './security'
import { openWindow } from './window'

let window: BrowserWindow | undefined
let offeredFile = fileArgument()

function fileArgument(): string | null {
  const paths = process.argv.slice(1).filter((argument) => !argument.startsWith('-'))
  // Unless it is packaged, the app's own folder comes first.
  const path = paths[app.isPackaged ? 0 : 1]
  return path ? resolve(path) : null
}

function send(command: Command): void {
  window?.webContents.send('command' satisfies Channel, command)
}

function offer(path: string): void {
  offeredFile = path
  send('openOffered')
}

function takeOfferedFile(): string | null {
  const path = offeredFile
  offeredFile = null
  return path
}

function closeOnlyWithConsent(window: BrowserWindow, session: Session): void {
  let asking = false
  window.on('close', async (event) => {
    event.preventDefault()
    if (asking) return
    asking = true
    const outcome = await outcomeOf(() => session.close())
    asking = false
    if ('fault' in outcome)
      await dialog.showMessageBox(window, { type: 'error', message: t(outcome.fault.key, outcome.fault.values) })
    else if (outcome.value) window.destroy()
  })
}

function start(): void {
  confinePages()
  const preferences = loadPreferences()
  function speak(): void {
    applyLanguage(preferences)
    installMenu(send, setLanguage)
    send('adoptLanguage')
  }
  function setLanguage(language: Language): void {
    preferences.keep({ language })
    speak()
  }
  speak()
  window = openWindow(preferences)
  const desktop = desktopOf(window, preferences, { takeOfferedFile, setLanguage })
  const session = new Session(app.getPath('userData'), desktop)
  const screener = analysisProcess('Lariat screening')
  const [explorer, fitter] = ['Lariat exploring', 'Lariat comparing'].map((name) => analysisProcess(name))
  for (const { release } of [explorer, screener, fitter]) readers.add(release)
  answerCalls(window.webContents, { session, desktop, explorer, screener, comparer: new Comparer(fitter) }, offer)
  window.webContents.once('did-finish-load', () => [explorer, fitter].forEach((analyst) => analyst.warmUp()))
  closeOnlyWithConsent(window, session)
  // Where a crash may have left a mark or a draft.
  for (const folder of [preferences.value.folder, ...session.memory.recent.slice(0, 1).map(dirname)])
    if (folder) void sweep(folder)
  window.webContents.once('did-finish-load', sweepScratch)
}

function startOrExplain(): void {
  try {
    start()
  } catch (error) {
    const { path } = error as NodeJS.ErrnoException
    if (!path) throw error
    dialog.showErrorBox('Lariat', t('fault.dataFolder', { folder: path }))
    app.exit(1)
  }
}

prepareChromium()
const pageToPrint = app.commandLine.getSwitchValue('print-report')
if (pageToPrint) void printAndExit(pageToPrint)
// One instance owns the working folder. A second hands over its file, and ends.
else if (app.requestSingleInstanceLock({ file: offeredFile })) {
  app.on('second-instance', (_event, _arguments, _folder, data) => {
    const { file } = data as { file: string | null }
    if (window?.isMinimized()) window.restore()
    window?.focus()
    if (file) offer(file)
  })
  app.on('open-file', (event, path) => {
    event.preventDefault()
    offer(path)
  })
  app.on('window-all-closed', () => app.quit())
  void app.whenReady().then(startOrExplain)
} else app.quit()
