export const titleOf = ({ name }: { name: string }): string => name.trim() || 'Untitled effect';
