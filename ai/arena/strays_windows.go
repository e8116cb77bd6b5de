package arena

// killMarked does nothing: on Windows a bot is ended, but not its children.
func killMarked(string) {}
