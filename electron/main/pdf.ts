import { readFile, writeFile } from 'node:fs/promises'
import { randomUUID } from 'node:crypto'
import { app, BrowserWindow, session } from 'electron'

/** Prints a self-contained page in a hidden window that runs no script, and can load nothing but that page. */
export async function printPdf(html: Uint8Array): Promise<Uint8Array> {
  const url = `app://report/${randomUUID()}`
  const pages = session.fromPartition('report')
  pages.setSpellCheckerEnabled(false)
  pages.setSpellCheckerLanguages([])
  pages.webRequest.onBeforeRequest((asked, respond) =>
    respond({ cancel: asked.url !== url && !asked.url.startsWith('data:') }),
  )
  pages.protocol.handle('app', () => new Response(Buffer.from(html), { headers: { 'content-type': 'text/html' } }))
  const window = new BrowserWindow({
    show: false,
    webPreferences: { session: pages, javascript: false, sandbox: true, spellcheck: false },
  })
  try {
    await window.loadURL(url)
    return await window.webContents.printToPDF({
      preferCSSPageSize: true,
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    })
  } finally {
    window.destroy()
    pages.protocol.unhandle('app')
  }
}

/** For the command line, which has no Chromium of its own: prints an HTML file to FILE.pdf, and ends. */
export async function printAndExit(file: string): Promise<void> {
  app.disableHardwareAcceleration()
  app.dock?.hide()
  // Without a listener, the app would quit with its window, before the file is written.
  app.on('window-all-closed', () => undefined)
  try {
    await app.whenReady()
    await writeFile(`${file}.pdf`, await printPdf(await readFile(file)))
    app.exit(0)
  } catch (error) {
    console.error(error)
    app.exit(1)
  }
}
