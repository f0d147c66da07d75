import { statSync } from 'node:fs'
import { basename } from 'node:path'
import { cancelled } from '@shared/fault'
import { removeWorkingFile } from './session-files'

const MOST_BYTES = 4e9

/** What the window knows a working copy by. */
export const versionOf = (file: string): string => basename(file)

/** The working copies that hold a project's other data, kept so that a change of data can be undone or agreed to. */
export class DataVersions {
  /** Oldest first. */
  private readonly kept = new Map<string, { file: string; bytes: number }>()

  constructor(private readonly mostBytes = MOST_BYTES) {}

  get versions(): string[] {
    return [...this.kept.keys()]
  }

  fileOf(version: string): string {
    const found = this.kept.get(version)
    if (!found) throw cancelled()
    return found.file
  }

  has(file: string): boolean {
    return this.kept.has(versionOf(file))
  }

  /** The oldest make room, but the newest stays whatever its size. */
  async keep(file: string): Promise<void> {
    const older = [...this.kept.values()]
    let total = statSync(file).size
    this.kept.set(versionOf(file), { file, bytes: total })
    for (const other of older.reverse()) if ((total += other.bytes) > this.mostBytes) await this.remove(other.file)
  }

  /** The file is in use again, and no longer this one's to remove. */
  release(file: string): void {
    this.kept.delete(versionOf(file))
  }

  remove(file: string): Promise<void> {
    this.release(file)
    return removeWorkingFile(file)
  }

  async clear(): Promise<void> {
    await Promise.all([...this.kept.values()].map(({ file }) => this.remove(file)))
  }
}
