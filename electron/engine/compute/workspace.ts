// The SIMD kernels see only WebAssembly's memory, so their vectors are taken from it, on a stack: see `scoped`.
import base64 from './assembly/index.ts?assembly'
import type { Address, Kernels, Strided } from './signatures'

const PAGE_BYTES = 65_536
const PAGE_LIMIT = 65_536
const CACHE_LINE = 64
const IS_TEST = import.meta.env.MODE === 'test'

/** The most that one thread's workspace can hold. */
export const WORKSPACE_BYTES = PAGE_BYTES * PAGE_LIMIT

declare const inWorkspace: unique symbol

/** Floats in the workspace. A kernel would read an ordinary array's offset as an address, and give nonsense. */
export interface Vector extends Float64Array {
  readonly [inWorkspace]: true
  subarray(begin?: number, end?: number): Vector
}

/** Integers in the workspace. */
export interface Indices extends Int32Array {
  readonly [inWorkspace]: true
  subarray(begin?: number, end?: number): Indices
}

const memory = new WebAssembly.Memory({ initial: 1, maximum: PAGE_LIMIT, shared: true })
const code = new WebAssembly.Module(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)))
export const assembly = new WebAssembly.Instance(code, { env: { memory } }).exports as unknown as Kernels

let buffer = memory.buffer
/** Each growth gives a new view of the same memory. */
const buffers = new Set<ArrayBufferLike>([buffer])
let top = PAGE_BYTES

/** Where a vector's value at `index` is. Tests also check that it is the workspace's, and has not been freed. */
export function addressOf(vector: Vector | Indices, index = 0): Address {
  if (IS_TEST && !(buffers.has(vector.buffer) && vector.byteOffset + vector.byteLength <= top))
    throw new TypeError('A kernel was given an array that the workspace does not hold')
  return (vector.byteOffset + index * vector.BYTES_PER_ELEMENT) as Address
}

function reserve(bytes: number): number {
  const address = top
  top += Math.ceil(bytes / CACHE_LINE) * CACHE_LINE
  // A kernel may read just past a vector's end.
  const shortfall = top + CACHE_LINE - buffer.byteLength
  if (shortfall > 0) {
    memory.grow(Math.ceil(shortfall / PAGE_BYTES) + 16)
    buffers.add((buffer = memory.buffer))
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
export function floats(length: number): Vector {
  const address = reserve(length * 8)
  return new Float64Array(buffer, address, length) as Float64Array as Vector
}

export function integers(length: number): Indices {
  const address = reserve(length * 4)
  return new Int32Array(buffer, address, length) as Int32Array as Indices
}

export function copyOfIntegers(values: ArrayLike<number>): Indices {
  const copy = integers(values.length)
  copy.set(values)
  return copy
}

export function copyOf(values: ArrayLike<number>): Vector {
  const copy = floats(values.length)
  copy.set(values)
  return copy
}

export function clear(vector: Vector, length = vector.length): Vector {
  assembly.clear(addressOf(vector), length * 8)
  return vector
}

export function zeros(length: number): Vector {
  return clear(floats(length))
}

/** Row i starts at `data[i * stride]`. */
export interface Matrix {
  data: Vector
  rows: number
  columns: number
  stride: number
}

export function layoutOf({ data, stride }: Matrix): Strided {
  return [addressOf(data), stride * 8]
}

export function matrix(rows: number, columns: number, allocate = floats): Matrix {
  // An odd number of cache lines, or the rows would compete for the same few places in the cache.
  const stride = (Math.ceil(columns / 8) | 1) * 8
  return { data: allocate(rows * stride), rows, columns, stride }
}

export function rowOf({ data, stride, columns }: Matrix, index: number): Vector {
  return data.subarray(index * stride, index * stride + columns)
}

/** Writes the columns of `source` as the first rows of `out`. */
export function transpose(source: Matrix, out = matrix(source.columns, source.rows)): Matrix {
  const { data, stride, rows, columns } = source
  // A band of rows at a time, so that both sides stay in the cache.
  for (let from = 0; from < rows; from += 32)
    for (let j = 0, to = Math.min(from + 32, rows); j < columns; j++)
      for (let i = from; i < to; i++) out.data[j * out.stride + i] = data[i * stride + j]
  return out
}

/** A view of some rows, and of part of each. */
export function part(
  whole: Matrix,
  firstRow: number,
  rows: number,
  start = 0,
  columns = whole.columns - start,
): Matrix {
  return { data: whole.data.subarray(firstRow * whole.stride + start), rows, columns, stride: whole.stride }
}
