/** All that a fitted flexible model has learned. It is saved, so its arrays must not be the workspace's. */
export type State = Record<string, Float64Array>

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
