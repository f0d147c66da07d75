import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { app, protocol, session } from 'electron'

const PAGE_FOLDER = join(import.meta.dirname, '..', 'renderer')
const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
}
const POLICY = `default-src 'none'; script-src 'self'; font-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`
const BUILT_POLICY = `${POLICY}; style-src 'self'`
/** The development server injects styles, and reloads through a socket. */
const DEVELOPMENT_POLICY = `${POLICY}; style-src 'self' 'unsafe-inline'; connect-src 'self'`

const developmentServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL
export const PAGE_URL = new URL('/index.html', developmentServer ?? 'app://lariat').href

function isOwn(url: string): boolean {
  const [asked, page] = [new URL(url), new URL(PAGE_URL)]
  return asked.host === page.host && (asked.protocol === page.protocol || !!developmentServer)
}

async function servePage(request: Request): Promise<Response> {
  // The URL parser has resolved every "..", and the path is not decoded, so it cannot leave the folder.
  const file = join(PAGE_FOLDER, new URL(request.url).pathname)
  const type = CONTENT_TYPES[extname(file)]
  const body = type && (await readFile(file).catch(() => null))
  if (!body) return new Response(null, { status: 404 })
  return new Response(body, { headers: { 'content-type': type, 'content-security-policy': BUILT_POLICY } })
}

/** To be called before the app is ready. */
export function prepareChromium(): void {
  // Looking for a proxy is itself a request; and no name leads anywhere, for what does not pass through `webRequest`.
  app.commandLine.appendSwitch('no-proxy-server')
  if (!developmentServer) app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')
  if (!app.commandLine.hasSwitch('no-sandbox')) app.enableSandbox()
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

/** Serves the page, and denies it everything else: the network, other pages, new windows, permissions. */
export function confinePages(): void {
  const pages = session.defaultSession
  protocol.handle('app', servePage)
  pages.webRequest.onBeforeRequest(({ url }, respond) =>
    respond({ cancel: !isOwn(url) && !url.startsWith('devtools:') }),
  )
  if (developmentServer)
    pages.webRequest.onHeadersReceived(({ responseHeaders }, respond) =>
      respond({ responseHeaders: { ...responseHeaders, 'content-security-policy': DEVELOPMENT_POLICY } }),
    )
  pages.setPermissionRequestHandler((_contents, _permission, respond) => respond(false))
  pages.setPermissionCheckHandler(() => false)
  pages.setDevicePermissionHandler(() => false)
  pages.on('will-download', (event) => event.preventDefault())
  // The spell checker would download its dictionaries.
  pages.setSpellCheckerEnabled(false)
  pages.setSpellCheckerLanguages([])

  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.on('will-frame-navigate', (event) => {
      if (event.url !== PAGE_URL) event.preventDefault()
    })
  })
}
