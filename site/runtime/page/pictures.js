// Decodes users' pictures for Python.
export async function readPictures() {}
