// electron-builder's own .deb needs fpm, which neither Debian nor conda-forge has, and gives no `lariat` command.
import { execFileSync } from 'node:child_process'
import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isInstalled, root, run } from '../setup/shell.js'

const { name, version, description } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
const dist = join(root, 'dist')
const unpacked = join(dist, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`)
const artifact = join(dist, `${name}-${version}-linux-${process.arch}`)

/** Where each file goes. dpkg's triggers then register the menu entry, the icon and the file type. */
const DEBIAN_FILES = {
  'usr/share/applications/lariat.desktop': 'packaging/linux/lariat.desktop',
  'usr/share/mime/packages/lariat.xml': 'packaging/linux/lariat.xml',
  'usr/share/icons/hicolor/scalable/apps/lariat.svg': 'packaging/icon.svg',
  'usr/share/icons/hicolor/512x512/apps/lariat.png': 'packaging/icon.png',
  'usr/share/doc/lariat/copyright': 'LICENSE',
}

/**
 * @param {string} tree
 * @returns {string}
 */
function controlFile(tree) {
  return `Package: ${name}
Version: ${version}
Architecture: ${execFileSync('dpkg', ['--print-architecture'], { encoding: 'utf8' }).trim()}
Maintainer: The Lariat maintainers
Installed-Size: ${parseInt(execFileSync('du', ['-sk', tree], { encoding: 'utf8' }))}
Depends: libgtk-3-0t64 | libgtk-3-0, libnss3, libasound2t64 | libasound2, libgbm1
Section: science
Priority: optional
Description: ${description}
`
}

/** @returns {void} */
function makeDeb() {
  const tree = join(dist, 'deb')
  rmSync(tree, { recursive: true, force: true })
  cpSync(unpacked, join(tree, 'opt/Lariat'), { recursive: true, verbatimSymlinks: true })
  for (const [to, from] of Object.entries(DEBIAN_FILES)) cpSync(join(root, from), join(tree, to))
  for (const folder of ['usr/bin', 'DEBIAN']) mkdirSync(join(tree, folder))
  symlinkSync('/opt/Lariat/bin/lariat', join(tree, 'usr/bin/lariat'))
  writeFileSync(join(tree, 'DEBIAN/control'), controlFile(tree))
  run('chmod', ['-R', 'u=rwX,go=rX', tree])
  // Chromium's sandbox falls back on this helper where user namespaces are restricted, as on Ubuntu.
  chmodSync(join(tree, 'opt/Lariat/chrome-sandbox'), 0o4755)
  run('dpkg-deb', ['--root-owner-group', '-Zzstd', '-z9', '--build', tree, `${artifact}.deb`])
  rmSync(tree, { recursive: true })
}

/**
 * Turns electron-builder's folder into an archive and, on Debian and its kin, a package.
 * @returns {void}
 */
export function packageForLinux() {
  run('tar', [
    '-czf',
    `${artifact}.tar.gz`,
    '--owner=0',
    '--group=0',
    '--transform=s/^[.]/Lariat/S',
    '-C',
    unpacked,
    '.',
  ])
  if (isInstalled('dpkg-deb')) makeDeb()
}
