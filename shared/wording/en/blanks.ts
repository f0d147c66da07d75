export const blanks = {
  'notice.sentinel.blank':
    '{value, number, ::group-off} looks like a code for “missing” in {columns}, so it counts as a blank.',
}
