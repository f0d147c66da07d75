import { tableFromIPC } from '@uwdata/flechette'
import type { FileMetaData } from 'hyparquet'
import { MS_PER_DAY } from './source'

/** The time zone of each column of a Parquet file. Parquet has no place for it, so its writers add Arrow's schema. */
export function zonesOf({ key_value_metadata: entries }: FileMetaData): (string | undefined)[] {
  const schema = entries?.find(({ key }) => key === 'ARROW:schema')?.value
  try {
    const fields = schema ? tableFromIPC(new Uint8Array(Buffer.from(schema, 'base64'))).schema.fields : []
    return fields.map(({ type }) => ('timezone' in type && type.timezone) || undefined)
  } catch {
    // The times are right without it: they are then in UTC, and say so.
    return []
  }
}

/** Gives the minutes by which a zone's clocks are ahead of UTC at an instant. */
export function offsetsIn(timeZone: string): (time: number) => number {
  let format: Intl.DateTimeFormat
  try {
    format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' })
  } catch {
    return () => 0
  }
  const offsetAt = (time: number): number => {
    const [, sign = '+', hours = 0, minutes = 0] = /GMT([-+])(\d\d):(\d\d)/.exec(format.format(time)) ?? []
    return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes))
  }
  // Asking is slow, and clocks change on few days.
  const steady = new Map<number, number | null>()
  return (time) => {
    const day = Math.floor(time / MS_PER_DAY)
    if (!steady.has(day)) {
      const [start, end] = [day * MS_PER_DAY, Math.min((day + 1) * MS_PER_DAY, 8.64e15)].map(offsetAt)
      steady.set(day, start === end ? start : null)
    }
    return steady.get(day) ?? offsetAt(time)
  }
}
