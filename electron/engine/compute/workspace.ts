// The SIMD kernels see only WebAssembly's memory, so their vectors are taken from it, on a stack: see `scoped`.
import base64 from './assembly/index.ts?assembly'

type Kernel =
  | 'activeSetBytes'
  | 'adamStep'
  | 'addBlockSums'
  | 'addProducts'
  | 'addRowDots'
  | 'addRows'
  | 'addScaled'
  | 'addSparseRows'
  | 'anticipate'
  | 'checkConditions'
  | 'clear'
  | 'copy'
  | 'descend'
  | 'distance'
  | 'dot'
  | 'exponentiate'
  | 'factorise'
  | 'findNearest'
  | 'findPartner'
  | 'forgetEarlier'
  | 'gatherCentred'
  | 'logisticErrors'
  | 'mirror'
  | 'moveAndFindHighest'
  | 'needsNewFactor'
  | 'pickBeyond'
  | 'removeFromFactor'
  | 'rotate'
  | 'solveLower'
  | 'solveUpper'
  | 'squash'
  | 'standardiseSums'
  | 'startActiveSet'
  | 'unsquash'
  | 'weighRows'
  | 'writeWeights'

const PAGE_BYTES = 65_536
const PAGE_LIMIT = 65_536
const CACHE_LINE = 64

/** The most that one thread's workspace can hold. */
export const WORKSPACE_BYTES = PAGE_BYTES * PAGE_LIMIT

const memory = new WebAssembly.Memory({ initial: 1, maximum: PAGE_LIMIT, shared: true })
const code = new WebAssembly.Module(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)))
export const assembly = new WebAssembly.Instance(code, { env: { memory } }).exports as Record<
  Kernel,
  (...args: number[]) => number
>

let buffer = memory.buffer
let top = PAGE_BYTES

function reserve(bytes: number): number {
  const address = top
  top += Math.ceil(bytes / CACHE_LINE) * CACHE_LINE
  // A kernel may read just past a vector's end.
  const shortfall = top + CACHE_LINE - buffer.byteLength
  if (shortfall > 0) {
    memory.grow(Math.ceil(shortfall / PAGE_BYTES) + 16)
    buffer = memory.buffer
  }
  return address
}

/** Runs `work`, then frees all that it took from the workspace. Copy (`slice`) whatever must outlive it. */
export function scoped<Result>(work: () => Result): Result {
  const mark = top
  try {
    return work()
  } finally {
    top = mark
  }
}

/** A vector with arbitrary contents. */
export function floats(length: number): Float64Array {
  const address = reserve(length * 8)
  return new Float64Array(buffer, address, length)
}

export function integers(length: number): Int32Array {
  const address = reserve(length * 4)
  return new Int32Array(buffer, address, length)
}

export function copyOfIntegers(values: ArrayLike<number>): Int32Array {
  const copy = integers(values.length)
  copy.set(values)
  return copy
}

export function copyOf(values: ArrayLike<number>): Float64Array {
  const copy = floats(values.length)
  copy.set(values)
  return copy
}

export function clear(vector: Float64Array, length = vector.length): Float64Array {
  assembly.clear(vector.byteOffset, length * 8)
  return vector
}

export function zeros(length: number): Float64Array {
  return clear(floats(length))
}

/** `count` rows of `length` values each; row i starts at `data[i * stride]`. */
export interface Matrix {
  data: Float64Array
  count: number
  length: number
  stride: number
}

export function matrix(count: number, length: number, allocate = floats): Matrix {
  // An odd number of cache lines, or the rows would compete for the same few places in the cache.
  const stride = (Math.ceil(length / 8) | 1) * 8
  return { data: allocate(count * stride), count, length, stride }
}

export function rowOf({ data, stride, length }: Matrix, index: number): Float64Array {
  return data.subarray(index * stride, index * stride + length)
}

/** Writes the columns of `source` as the first rows of `out`. */
export function transpose(source: Matrix, out = matrix(source.length, source.count)): Matrix {
  const { data, stride, count, length } = source
  // A band of rows at a time, so that both sides stay in the cache.
  for (let from = 0; from < count; from += 32)
    for (let j = 0, to = Math.min(from + 32, count); j < length; j++)
      for (let i = from; i < to; i++) out.data[j * out.stride + i] = data[i * stride + j]
  return out
}

/** A view of some rows, and of part of each. */
export function part(whole: Matrix, firstRow: number, count: number, start = 0, length = whole.length - start): Matrix {
  return { data: whole.data.subarray(firstRow * whole.stride + start), count, length, stride: whole.stride }
}
