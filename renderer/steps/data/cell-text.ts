export { cellText } from '@shared/cell-text'
