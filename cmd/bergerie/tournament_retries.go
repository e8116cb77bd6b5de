package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"bergerie/ai/arena"
	"bergerie/board"
)

const (
	noteRetries     board.Message = "the logs are in the folder logs of %s. To put a fatal position to its bot again (add --debugger gdb to debug it):"
	noteNeedRecords board.Message = "with --records DIR, each forfeit has a log and a command that repeats it"
)

// offerRetries prints a command for the first game of each entrant and cause.
func (c *tournamentCommand) offerRetries(ranked []arena.Standing) {
	var commands []string
	for _, standing := range ranked {
		place := c.placeOf(standing.Name)
		if c.entries[place].player == "" {
			continue
		}
		for _, cause := range standing.Causes {
			if c.folder == nil {
				complain(c.Command, noteNeedRecords)
				return
			}
			if record := c.folder.forfeits[cause.First]; record != "" {
				commands = append(commands, c.retryCommand(record, place))
			}
		}
	}
	if len(commands) > 0 {
		complain(c.Command, noteRetries.With(c.records))
	}
	for _, command := range commands {
		// It is not encoded for the terminal, since a path must keep its bytes.
		c.PrintErrln(" ", command)
	}
}

// retryCommand returns the command that puts a record's last position to an entrant, or "" if that is no program.
func (c *tournamentCommand) retryCommand(record string, place int) string {
	player := c.entries[place].player
	if player == "" {
		return ""
	}
	if strings.HasPrefix(record, "-") {
		record = "./" + record
	}
	words := []string{os.Args[0], "retry", record, player}
	for _, name := range []string{"move-time", "ready-time"} {
		if flag := c.Flags().Lookup(name); flag.Changed {
			words = append(words, "--"+name, flag.Value.String())
		}
	}
	return shellLine(words)
}

// submissionPlayer writes a submission's path so that retry takes it for nothing else, even once it is gone.
func submissionPlayer(path string) string {
	if isFolder(path) {
		path += "/"
	}
	if !filepath.IsAbs(path) && (strings.HasPrefix(path, "-") || strings.Contains(path, "=")) {
		return "./" + path
	}
	return path
}

// programPlayer writes NAME=COMMAND for retry, with a name that cannot be taken for a flag, a path or a command.
func programPlayer(entrant *arena.Entrant, command string) string {
	// A path must stay one word even once its file is gone.
	if words := entrant.Command(); len(words) == 1 && words[0] == command {
		command = shellLine(words)
	}
	return fileWord(entrant.Name) + "=" + command
}

var plainWord = regexp.MustCompile(`^[\w./][\w./=:,+@-]*$|^--[a-z-]+$`)

// shellLine quotes words for a POSIX shell, on one line that is safe to print.
func shellLine(words []string) string {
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
