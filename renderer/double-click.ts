/**
 * Makes a double click on a button count once. The first click often puts something else under the pointer, such as
 * the next step's button or the next notice's. A button that is meant to be pressed in a row has `data-repeats`.
 */
export function countDoubleClicksOnce(): void {
  let beganOnButton = false
  document.addEventListener(
    'click',
    (event) => {
      if (event.detail === 1) beganOnButton = !!(event.target as Element).closest('button:not([data-repeats])')
      if (event.detail < 2 || !beganOnButton) return
      event.preventDefault()
      event.stopPropagation()
    },
    { capture: true },
  )
}
