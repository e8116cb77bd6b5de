package arena

import (
	"os/exec"
	"strings"

	"github.com/kballard/go-shellquote"

	"bergerie/board"
)

// ErrCannotStart is the reason for a command that does not run.
const ErrCannotStart board.Message = "the command %q cannot be started: %v"

// splitCommand reads a command as a shell would. One that needs more than quotes is left to the shell.
// The path of a file is one word, whatever it holds.
func splitCommand(text, system string) (words []string, err error) {
	if isPathOfFile(text) {
		return []string{text}, nil
	}
	words, err = splitWords(text, system)
	if err != nil || len(words) == 0 {
		return nil, ErrCannotStart.With(board.Excerpt(text), errMalformed)
	}
	// The shell would only say so later, and as an exit.
	if first := words[0]; !strings.ContainsAny(first, "=$~(){;|&<>") && !shellWords[first] {
		if _, err := exec.LookPath(first); err != nil {
			return nil, ErrCannotStart.With(board.Excerpt(text), err)
		}
	}
	hasShell := system != "windows"
	if hasShell && (strings.ContainsAny(text, ";|&<>$~*(`") || strings.Contains(words[0], "=") || shellWords[words[0]]) {
		return []string{"/bin/sh", "-c", text}, nil
	}
	return words, nil
}

// splitWords keeps backslashes on Windows, where they separate folders and escape nothing.
func splitWords(text, system string) ([]string, error) {
	if system != "windows" {
		return shellquote.Split(text)
	}
	const standIn = "\x00" // no command holds it
	words, err := shellquote.Split(strings.ReplaceAll(text, `\`, standIn))
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, standIn, `\`)
	}
	return words, err
}

const errMalformed board.Message = "it is empty, or a quote is not closed"

var shellWords = map[string]bool{"cd": true, "exec": true, "exit": true, "while": true, "for": true, "if": true, "read": true, "ulimit": true, "export": true, ".": true}
