export interface NoticeAction {
  label: string
  run: () => unknown
}
