import { readFile } from 'node:fs/promises'
import { initWasm, Resvg } from '@resvg/resvg-wasm'
import wasmFile from '@resvg/resvg-wasm/index_bg.wasm?asset'
import { palettes } from '@shared/charts/parts'
import { FONTS } from './fonts'

/** About 240 dots to the inch. */
const ZOOM = 2.5

let loaded: Promise<void> | undefined

/** Gives a function from SVG to PNG that needs no display. Every word processor shows a PNG alike. */
export async function rasteriser(): Promise<(svg: string) => Uint8Array> {
  await (loaded ??= readFile(wasmFile).then(initWasm))
  const fontBuffers = Object.values(FONTS).map((url) => Buffer.from(url.split(',')[1], 'base64'))
  return (svg) =>
    new Resvg(svg, {
      font: { fontBuffers },
      fitTo: { mode: 'zoom', value: ZOOM },
      background: palettes.light.surface,
    })
      .render()
      .asPng()
}
