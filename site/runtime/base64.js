// Browsers before Chrome 140 and Safari 18.2 have only the slower way of each.

export function fromBase64(base64) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

// A data: URL. Making one through a Blob fails in WebKit's workers.
export function scriptAddress(bytes) {
  const source = bytes.toBase64 ? `;base64,${bytes.toBase64()}` : `,${encodeURIComponent(new TextDecoder().decode(bytes))}`;
  return `data:text/javascript${source}`;
}
