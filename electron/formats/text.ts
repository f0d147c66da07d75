import { isAscii } from 'node:buffer'
import { Fault } from '@shared/fault'
import { LIMITS } from '@shared/reading'
import type { Input } from './input'

const BLOCK_BYTES = 1 << 20
const SAMPLE_BYTES = 4096

/** In a table, which has little language, chardet gives any of these for what is nearly always Windows-1252. */
const WESTERN = /^(ISO-8859-[129]|windows-125[04]|KOI8-R|ASCII)$/

async function encodingOf(block: Buffer): Promise<string> {
  const from = Math.max(0, block.findIndex((byte) => byte > 0x7f) - 100) & ~3
  const to = block.findIndex((byte, at) => at > from + SAMPLE_BYTES && at % 4 === 0 && byte < 0x80)
  // Several times over, since chardet is sure of UTF-8 only from its fourth accent.
  const sample = Buffer.concat(Array(4).fill(block.subarray(from, to < 0 ? undefined : to)))
  const name = (await import('chardet')).detect(sample) ?? 'ASCII'
  return name.replace(WESTERN, 'windows-1252')
}

/** A text file as blocks of UTF-8. Its encoding is settled by the first block that is not plain ASCII. */
export class Text {
  constructor(
    readonly input: Input,
    public encoding?: string,
  ) {}

  /** Each block overwrites the one before. */
  async *blocks(): AsyncGenerator<{ bytes: Buffer; share: number; last: boolean }> {
    const { size } = this.input
    let decoder: { write(bytes: Buffer): string } | undefined
    const spare = Buffer.allocUnsafeSlow(Math.min(size, BLOCK_BYTES))
    for (let at = 0; at < size; at += BLOCK_BYTES) {
      let bytes = this.input.read(at, spare.length, spare)
      const last = at + BLOCK_BYTES >= size
      if (!isAscii(bytes) || (at === 0 && bytes.includes(0))) this.encoding ??= await encodingOf(bytes)
      if (this.encoding && this.encoding !== 'UTF-8') {
        decoder ??= await this.decoder(this.encoding)
        bytes = Buffer.from(decoder.write(bytes))
      }
      if (at === 0 && bytes.toString('utf8', 0, 3) === '\uFEFF') bytes = bytes.subarray(3)
      yield { bytes, share: at / size, last }
    }
  }

  /** For formats that cannot be read piece by piece. */
  async whole(): Promise<string> {
    const { file, size } = this.input
    if (size > LIMITS.documentBytes)
      throw new Fault('too-large', 'fault.largeDocument', { file, limit: LIMITS.documentBytes / 1e6 })
    return Buffer.concat(await Array.fromAsync(this.blocks(), ({ bytes }) => Buffer.from(bytes))).toString()
  }

  private async decoder(encoding: string): Promise<{ write(bytes: Buffer): string }> {
    const { default: iconv } = await import('iconv-lite')
    if (iconv.encodingExists(encoding)) return iconv.getDecoder(encoding)
    throw new Fault('bad-option', 'fault.unknownEncoding', { encoding })
  }
}
