export const reading = {
  'notice.rows-set-aside': '{rows, plural, one {# row was} other {# rows were}} set aside.',
}
