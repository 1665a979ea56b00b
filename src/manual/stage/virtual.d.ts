/** The manual's live code blocks by name, from scripts/manual/examples.mjs. */
declare module 'virtual:examples' {
  const examples: Record<string, { html: string } | { json: string } | { run: () => Promise<unknown> } | undefined>;
  export default examples;
}
