export function saveFile(name: string, data: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([data], { type }));
  link.download = name;
  link.click();
  // Some browsers read the address well after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
