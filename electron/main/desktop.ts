import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, extname, join } from 'node:path'
import { app, clipboard, dialog, type BrowserWindow } from 'electron'
import { t } from '@shared/wording'
import type { Desktop } from '../services/handlers'
import { printPdf } from './pdf'
import type { Preferences } from './preferences'

const DATA_EXTENSIONS = [
  ...['csv', 'tsv', 'txt', 'dat', 'xlsx', 'xlsm', 'xlsb', 'xls', 'ods'],
  ...['parquet', 'json', 'jsonl', 'ndjson', 'sav', 'html', 'htm', 'gz', 'zip'],
]
const SAVE_ANSWERS = ['save', 'discard', 'cancel'] as const

/** Electron throws when Documents has been moved to a drive that is away. */
function documentsFolder(): string {
  try {
    const documents = app.getPath('documents')
    return existsSync(documents) ? documents : homedir()
  } catch {
    return homedir()
  }
}

export function desktopOf(
  window: BrowserWindow,
  preferences: Preferences,
  shell: Pick<Desktop, 'takeOfferedFile' | 'setLanguage'>,
): Desktop {
  function lastFolder(): string {
    const { folder } = preferences.value
    return folder && existsSync(folder) ? folder : documentsFolder()
  }

  function chosen(path: string | undefined): string | null {
    if (path) preferences.keep({ folder: dirname(path) })
    return path || null
  }

  async function mayReplace(path: string): Promise<boolean> {
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: t('dialog.replace.question', { path }),
      buttons: [t('dialog.replace'), t('dialog.cancel')],
      defaultId: 1,
      cancelId: 1,
    })
    return response === 0
  }

  return {
    ...shell,
    printPdf,
    readClipboard: async () => clipboard.readText(),
    writeClipboard: async (text) => clipboard.writeText(text),

    async chooseFile(kind) {
      const extensions = kind === 'data' ? DATA_EXTENSIONS : ['lariat', ...DATA_EXTENSIONS]
      const { filePaths } = await dialog.showOpenDialog(window, {
        defaultPath: lastFolder(),
        properties: ['openFile'],
        filters: [
          { name: t(`dialog.files.${kind}`), extensions },
          { name: t('dialog.files.all'), extensions: ['*'] },
        ],
      })
      return chosen(filePaths[0])
    },

    async chooseDestination(name, extension) {
      const fileName = `${name.replace(/[\\/:*?"<>|\p{Cc}]/gu, ' ').slice(0, 80)}.${extension}`
      const { filePath } = await dialog.showSaveDialog(window, {
        defaultPath: join(lastFolder(), fileName),
        properties: ['createDirectory', 'showOverwriteConfirmation'],
        filters: [{ name: t(`dialog.files.${extension}`), extensions: [extension] }],
      })
      const path = chosen(filePath)
      if (!path || extname(path).toLowerCase() === `.${extension}`) return path
      // On Linux the dialog adds no extension, so it has not asked about the file that would be replaced.
      const completed = `${path}.${extension}`
      return !existsSync(completed) || (await mayReplace(completed)) ? completed : null
    },

    async offerSaveAs(reason) {
      const { response } = await dialog.showMessageBox(window, {
        type: 'warning',
        message: reason,
        detail: t('dialog.workIsKept'),
        buttons: [t('menu.saveAs'), t('dialog.cancel')],
        cancelId: 1,
        noLink: true,
      })
      return response === 0
    },

    async warn(message) {
      await dialog.showMessageBox(window, { type: 'info', message })
    },

    async askToSave(project) {
      const { response } = await dialog.showMessageBox(window, {
        type: 'warning',
        message: t('dialog.unsaved.question', { project }),
        detail: t('dialog.unsaved.detail'),
        buttons: SAVE_ANSWERS.map((answer) => t(`dialog.${answer}`)),
        defaultId: SAVE_ANSWERS.indexOf('save'),
        cancelId: SAVE_ANSWERS.indexOf('cancel'),
        noLink: true,
      })
      return SAVE_ANSWERS[response]
    },
  }
}
