import { rotate } from './elementwise'
import { matrix, rowOf, zeros, type Vector } from './workspace'

const MOST_SWEEPS = 60

/**
 * The eigenvalues and eigenvectors of a symmetric tridiagonal matrix, in no order, by the QL method with implicit
 * shifts. `beside[k]` joins rows k − 1 and k.
 */
export function eigenpairs(diagonal: number[], beside: number[]): { value: number; vector: Vector }[] {
  const size = diagonal.length
  const [d, e] = [Float64Array.from(diagonal), Float64Array.from(diagonal, (_, k) => beside[k + 1])]
  const all = matrix(size, size, zeros)
  const vectors = diagonal.map((_, k) => rowOf(all, k).fill(1, k, k + 1))
  const negligible = Number.EPSILON * Math.max(...diagonal)
  for (let first = 0; first < size; first++)
    for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
      let last = first
      while (last < size - 1 && Math.abs(e[last]) > negligible) last++
      if (last === first) break
      const ratio = (d[first + 1] - d[first]) / (2 * e[first])
      let lead = d[last] - d[first] + e[first] / (ratio + (ratio < 0 ? -1 : 1) * Math.sqrt(ratio * ratio + 1))
      let [sine, cosine, carried] = [1, 1, 0]
      for (let k = last - 1; k >= first; k--) {
        const bulge = sine * e[k]
        const kept = cosine * e[k]
        const radius = Math.sqrt(bulge * bulge + lead * lead)
        e[k + 1] = radius
        sine = radius ? bulge / radius : 0
        cosine = radius ? lead / radius : 1
        const below = d[k + 1] - carried
        const mixed = (d[k] - below) * sine + 2 * cosine * kept
        carried = sine * mixed
        d[k + 1] = below + carried
        lead = cosine * mixed - kept
        rotate(vectors[k], vectors[k + 1], cosine, sine)
      }
      d[first] -= carried
      e[first] = lead
      e[last] = 0
    }
  return vectors.map((vector, k) => ({ value: d[k], vector }))
}
