export const blanks = {
  'notice.sentinel.blank':
    '{value, number, ::group-off} ressemble à un code pour « manquant » dans {columns} : il compte donc comme une valeur manquante.',
}
