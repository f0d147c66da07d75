import { isAscii, isUtf8 } from 'node:buffer'
import { Fault } from '@shared/fault'
import { LIMITS } from '@shared/reading'
import type { Input } from './input'

const BLOCK_BYTES = 1 << 20
const SAMPLE_BYTES = 16_384

async function encodingOf(block: Buffer): Promise<string> {
  const from = Math.max(0, block.findIndex((byte) => byte > 0x7f) - 100) & ~3
  const sample = block.subarray(from, from + SAMPLE_BYTES)
  // chardet goes by language, which a table has too little of: it takes a few accents for Czech, Russian or Japanese.
  const isLatin = !/[\x80-\xff]{4}|\0/.test(sample.toString('latin1'))
  const name = isLatin ? null : (await import('chardet')).detect(sample)
  return name === null || /^(ISO-8859-[129]|windows-125[04]|ASCII|UTF-8)$/.test(name) ? 'windows-1252' : name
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
      const isWide = at === 0 && bytes.includes(0)
      if (!this.encoding && (isWide || !isAscii(bytes))) {
        // A block may end inside a character.
        const whole = last
          ? bytes
          : bytes.subarray(
              0,
              bytes.findLastIndex((byte) => byte < 0x80 || byte > 0xbf),
            )
        this.encoding = !isWide && isUtf8(whole) ? 'UTF-8' : await encodingOf(bytes)
      }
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
