import cyrillic from '@fontsource-variable/inter/files/inter-cyrillic-wght-normal.woff2?inline'
import greek from '@fontsource-variable/inter/files/inter-greek-wght-normal.woff2?inline'
import latinExtended from '@fontsource-variable/inter/files/inter-latin-ext-wght-normal.woff2?inline'
import latin from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline'
import vietnamese from '@fontsource-variable/inter/files/inter-vietnamese-wght-normal.woff2?inline'

/** The window's typeface, by script, as data URLs. */
export const FONTS = { latin, latinExtended, greek, cyrillic, vietnamese }
