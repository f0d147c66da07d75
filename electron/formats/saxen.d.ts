declare module 'saxen' {
  /** Names keep their prefixes, and neither texts nor attributes are decoded. Throws at the first error. */
  export class Parser {
    on(event: 'openTag', handle: (name: string, attributes: () => Record<string, string | undefined>) => void): this
    on(event: 'closeTag' | 'text' | 'cdata', handle: (nameOrText: string) => void): this
    write(xml: string): this
    end(): void
  }
}
