import { currentLocale } from './language'

/** Making a formatter takes far longer than using one. */
function perLocale<Options, Formatter>(
  make: (tag: string, options?: Options) => Formatter,
): (options?: Options) => Formatter {
  const made = new Map<string, Formatter>()
  return (options) => {
    const { formats } = currentLocale()
    const key = formats + JSON.stringify(options)
    let formatter = made.get(key)
    if (!formatter) made.set(key, (formatter = make(`${formats}-u-nu-latn-ca-gregory`, options)))
    return formatter
  }
}

export const numberFormat = perLocale((tag, options?: Intl.NumberFormatOptions) => new Intl.NumberFormat(tag, options))
export const dateFormat = perLocale(
  (tag, options?: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(tag, options),
)
