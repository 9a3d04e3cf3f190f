// @ts-nocheck
export default function save({ data }) {
  window.filesSaved ??= new Set();
  if (window.filesSaved.has(data.id)) return; // drawn again, as when a popover is reopened
  window.filesSaved.add(data.id);

  const bytes = Uint8Array.from(atob(data.base64), (letter) => letter.charCodeAt(0));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = data.name;
  link.click();
}
