import { Fault } from '@shared/fault'

/** All that a flexible model has learned. It is saved, so its arrays must not be the workspace's. */
export type State = Record<string, Float64Array>

export function encodeState(state: State): Record<string, string> {
  const encode = ({ buffer, byteOffset, byteLength }: Float64Array): string =>
    new Uint8Array(buffer, byteOffset, byteLength).toBase64()
  return Object.fromEntries(Object.entries(state).map(([name, values]) => [name, encode(values)]))
}

/** An array that is not base64 of whole floats is left out, which its model then takes for damage. */
export function decodeState(stored: Record<string, string>): State {
  const arrays = Object.entries(stored).flatMap(([name, text]) => {
    try {
      return [[name, new Float64Array(Uint8Array.fromBase64(text).buffer)]]
    } catch {
      return []
    }
  })
  return Object.fromEntries(arrays)
}

/** A state comes from a project file, which anyone may have written. */
export function checkState(isSound: boolean): void {
  if (!isSound) throw new Fault('not-a-project', 'fault.model.damaged')
}
