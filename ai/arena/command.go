package arena

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kballard/go-shellquote"

	"bergerie/board"
)

// errCannotStart is the reason for a command that does not run.
const errCannotStart board.Message = "the command %q cannot be started: %v"

// splitCommand reads a command as a shell would. One that needs more than quotes is left to the shell.
// The path of a file is one word, whatever it holds.
func splitCommand(text, system string) (words []string, err error) {
	if isPathOfFile(text) {
		return []string{text}, nil
	}
	words, err = splitWords(text, system)
	if err != nil || len(words) == 0 {
		return nil, errCannotStart.With(board.Excerpt(text), errMalformed)
	}
	// The shell would only say so later, and as an exit.
	if first := words[0]; !strings.ContainsAny(first, "=$~(){;|&<>") && !shellWords[first] {
		if _, err := exec.LookPath(first); err != nil {
			return nil, errCannotStart.With(board.Excerpt(text), err)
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
	const standIn = "\x00" // No command holds this byte.
	words, err := shellquote.Split(strings.ReplaceAll(text, `\`, standIn))
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, standIn, `\`)
	}
	return words, err
}

const errMalformed board.Message = "it is empty, or a quote is not closed"

// shellWords are the words that can open a command though no program has their name.
var shellWords = map[string]bool{
	"cd": true, "exec": true, "exit": true, "while": true, "for": true, "if": true, "read": true, "ulimit": true, "export": true, ".": true,
}

// isPathOfFile is false for a bare name, which a shell would look for in PATH.
func isPathOfFile(text string) bool {
	_, err := os.Lstat(text)
	return err == nil && filepath.Base(text) != text
}

// OpensWithProgram reports whether the first word of a text is something that a shell can run.
func OpensWithProgram(text string) bool {
	words, err := splitWords(text, runtime.GOOS)
	if err != nil || len(words) == 0 {
		return false
	}
	_, err = exec.LookPath(words[0])
	return err == nil || shellWords[words[0]]
}

var plainWord = regexp.MustCompile(`^[\w./][\w./=:,+@-]*$|^--[a-z-]+$`)

// ShellLine quotes words for a POSIX shell, on one line that is safe to print.
func ShellLine(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		switch {
		// A first word with an equals sign would be taken for an assignment.
		case plainWord.MatchString(word) && (i > 0 || !strings.Contains(word, "=")):
			quoted[i] = word
		case utf8.ValidString(word) && strings.IndexFunc(word, isUnprintable) < 0:
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		default:
			quoted[i] = printfWord(word)
		}
	}
	return strings.Join(quoted, " ")
}

func isUnprintable(r rune) bool { return !unicode.IsPrint(r) }

// printfWord has the shell make a word from octal escapes. Not every shell has $'...'.
func printfWord(word string) string {
	var format strings.Builder
	for _, b := range []byte(word) {
		if plainWord.Match([]byte{b}) {
			format.WriteByte(b)
		} else {
			fmt.Fprintf(&format, `\%03o`, b)
		}
	}
	return `"$(printf '` + format.String() + `')"`
}
