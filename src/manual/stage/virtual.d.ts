/** The manual's live code blocks by name, from scripts/manual/examples.mjs. */
declare module 'virtual:examples' {
  type Code = { html: string } | { json: string } | { run: () => Promise<unknown> };
  const examples: Record<string, (Code & { data: Record<string, string> }) | undefined>;
  export default examples;
}
