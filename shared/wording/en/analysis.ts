export const analysis = {
  'notice.constant':
    '{columns} {count, plural, one {has} other {have}} the same value in every row, and cannot predict anything.',
}
