// npm runs this before it packs, and when it installs from git. It needs no Electron, and changes nothing on the system.
import { ensureBuild } from './setup/build.js'

ensureBuild()
