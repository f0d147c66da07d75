import type { State } from './model'

export function encodeState(state: State): Record<string, string> {
  const encode = ({ buffer, byteOffset, byteLength }: Float64Array): string =>
    new Uint8Array(buffer, byteOffset, byteLength).toBase64()
  return Object.fromEntries(Object.entries(state).map(([name, values]) => [name, encode(values)]))
}

export function decodeState(stored: Record<string, string>): State {
  return Object.fromEntries(
    Object.entries(stored).map(([name, text]) => [name, new Float64Array(Uint8Array.fromBase64(text).buffer)]),
  )
}
