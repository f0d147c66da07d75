/** The build copies the file, and this is where it then lies. */
declare module '*?asset' {
  const path: string
  export default path
}
