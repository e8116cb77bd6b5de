package memory

// addressResource is no resource, since OpenBSD does not limit addresses.
const addressResource = -1
