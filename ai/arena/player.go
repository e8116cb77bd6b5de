package arena

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"bergerie/board"
)

// ErrNoFile is the reason for a text that is neither NAME=COMMAND nor known to be a command.
const ErrNoFile board.Message = "%s: no such file; for a command, write NAME=COMMAND"

// CutName splits NAME=COMMAND. It finds no name in a path that holds an equals sign, such as class/a=b.cpp.
func CutName(text string) (name, command string, found bool) {
	name, command, found = strings.Cut(text, "=")
	folder, _, hasFolder := strings.Cut(filepath.ToSlash(name), "/")
	if !found || exists(text) || hasFolder && exists(folder+"/") {
		return "", text, false
	}
	return name, command, true
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Unnamed is Program for a text with no NAME= before it. That may be the path of a file that is gone,
// which a shell would take for commands, so it must be a file or open with the name of a program.
func Unnamed(name, text string) (*Entrant, error) {
	if !isPathOfFile(text) && !opensWithProgram(text) {
		return nil, ErrNoFile.With(text)
	}
	return Program(name, text)
}

// isPathOfFile is false for a bare name, which a shell would look for in PATH.
func isPathOfFile(text string) bool { return filepath.Base(text) != text && exists(text) }

func opensWithProgram(text string) bool {
	words, err := splitWords(text, runtime.GOOS)
	if err != nil || len(words) == 0 {
		return false
	}
	_, err = exec.LookPath(words[0])
	return err == nil || shellWords[words[0]]
}
