import { isAscii, isUtf8 } from 'node:buffer'
import { Fault } from '@shared/fault'
import type { Input } from './input'

const BLOCK_BYTES = 1 << 20
const SAMPLE_BYTES = 16_384
/** chardet tells these from Windows-1252 by their language, which a table has too little of. */
const LOOKS_WESTERN = /^(ISO-8859-[129]|windows-125[024]|ISO-2022.*|ASCII|UTF-.*)$/

async function detectEncoding(block: Buffer): Promise<string> {
  const from = Math.max(0, block.findIndex((byte) => byte > 0x7f) - 100) & ~3
  const sample = block.subarray(from, from + SAMPLE_BYTES)
  // A block may end inside a character.
  if (!sample.includes(0) && [0, 1, 2, 3].some((cut) => cutIsUtf8(block, cut))) return 'UTF-8'
  const [best] = (await import('chardet')).analyse(sample)
  if (best?.name.startsWith('UTF-') && best.confidence >= 80 && (best.name !== 'UTF-8' || !sample.includes(0)))
    return best.name
  // Other scripts write whole words outside ASCII.
  const hasOtherScript = /[\x80-\xff]{4}/.test(sample.toString('latin1'))
  return best && hasOtherScript && !LOOKS_WESTERN.test(best.name) ? best.name : 'windows-1252'
}

function cutIsUtf8(block: Buffer, cut: number): boolean {
  return (cut === 0 || block.length === BLOCK_BYTES) && isUtf8(block.subarray(0, block.length - cut))
}

/** A text file as blocks of UTF-8. Its encoding is settled by the first block that is not plain ASCII. */
export class Text {
  constructor(
    private readonly input: Input,
    public encoding?: string,
  ) {}

  /** Each block overwrites the one before. */
  async *blocks(): AsyncGenerator<{ bytes: Buffer; share: number; last: boolean }> {
    const { size } = this.input
    let decoder: { write(bytes: Buffer): string } | undefined
    const spare = Buffer.allocUnsafeSlow(Math.min(size, BLOCK_BYTES))
    for (let at = 0; at < size; at += BLOCK_BYTES) {
      let bytes = this.input.read(at, spare.length, spare)
      if (!isAscii(bytes) || (at === 0 && bytes.includes(0))) this.encoding ??= await detectEncoding(bytes)
      if (this.encoding && this.encoding !== 'UTF-8') {
        decoder ??= await this.decoder(this.encoding)
        bytes = Buffer.from(decoder.write(bytes))
      }
      if (at === 0 && bytes.toString('utf8', 0, 3) === '\uFEFF') bytes = bytes.subarray(3)
      yield { bytes, share: at / size, last: at + BLOCK_BYTES >= size }
    }
  }

  private async decoder(encoding: string): Promise<{ write(bytes: Buffer): string }> {
    const { default: iconv } = await import('iconv-lite')
    if (iconv.encodingExists(encoding)) return iconv.getDecoder(encoding)
    throw new Fault('bad-option', 'fault.unknownEncoding', { encoding })
  }
}
