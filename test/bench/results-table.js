import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { format, resolveConfig } from 'prettier'

const DOCS = join(import.meta.dirname, '..', '..', 'docs')

/** The page that has `<!-- bench: NAME -->`, and a pattern for that mark and the table under it. */
function findTable(name, docs) {
  const pattern = new RegExp(`(<!-- bench: ${name} -->\\n\\n)(\\|.*\\n)+`)
  const pages = readdirSync(docs).flatMap((file) => (file.endsWith('.md') ? join(docs, file) : []))
  const page = pages.find((path) => pattern.test(readFileSync(path, 'utf8')))
  if (!page) throw new Error(`No page of ${docs} has a table marked <!-- bench: ${name} -->`)
  return { page, pattern }
}

/**
 * A Markdown table whose rows are printed as they are measured. `save` puts it in place of the docs' table of that
 * name, so a benchmark that fails or is stopped changes nothing. Nor does one on other seeds than the docs'.
 */
export function startTable(name, headings, docs = DOCS) {
  const { page, pattern } = findTable(name, docs)
  let table = ''
  function addRow(...cells) {
    const line = `| ${cells.join(' | ')} |`
    console.log(line)
    table += `${line}\n`
  }
  console.log()
  addRow(...headings)
  addRow(...headings.map(() => '---'))
  return {
    addRow,
    async save() {
      if (process.env.SEED) return
      const text = readFileSync(page, 'utf8').replace(pattern, (_, mark) => mark + table)
      writeFileSync(page, await format(text, { ...(await resolveConfig(DOCS)), filepath: page }))
    },
  }
}
