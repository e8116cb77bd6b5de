// Package arena lets outside programs, called bots, play a game, and referees one game between any two players.
//
// protocol.go holds the lines that a referee and a bot exchange, and engine.go the bot's side of them. An Entrant
// (entrant.go) is a built-in player or a bot's command. For each game a bot gets a process (host.go, process.go), which is asked
// for moves (bot.go), whose time and limits are watched (watch.go), and whose lines are logged (log.go). A Match (referee.go)
// plays a game, and makes a forfeit of any fault of a bot. An illegal move in the war game is also explained in
// the terms of the C++ kit (illegal.go).
package arena

import (
	"errors"
	"strconv"
	"strings"
	"time"

	"bergerie/ai"
	"bergerie/board"
)

const (
	version = "1"
	// startVariable tells a bot the time that it has to get ready, and the starting position. It is in
	// the environment because a bot may refuse a greeting or a line that it does not know.
	startVariable = "BERGERIE_START"
)

// Reasons why a line of the protocol is refused.
const (
	errGreeting    board.Message = "%q is not a greeting: write it like bergerie 1 lamb"
	errVersion     board.Message = "protocol version %q is not supported: this program speaks version %s"
	errOption      board.Message = "%q is not an option: write it like losses=none"
	errNoGreeting  board.Message = "go came before the greeting: start with a line like bergerie 1 lamb"
	errRequest     board.Message = "%q is not a request: write go, the milliseconds allowed, then the position"
	errBadPosition board.Message = "the position cannot be played: %v"
	errCommand     board.Message = "%q is not a command: write bergerie, go or quit"
	errLineTooLong board.Message = "a line is longer than %d bytes"
)

func greetingLine(game board.Game) string {
	words := []string{"bergerie", version, game.Name()}
	if speaker, ok := game.(board.Speaker); ok {
		words = append(words, speaker.Options()...)
	}
	return strings.Join(words, " ")
}

func requestLine(limit time.Duration, state board.State) string {
	return "go " + timedPosition(limit, state)
}

// Requests returns all that a referee sends to a bot that it asks about some positions, for one that reads it from a file.
func Requests(game board.Game, moveTime time.Duration, positions []board.State) string {
	lines := []string{greetingLine(game)}
	for _, position := range positions {
		lines = append(lines, requestLine(moveTime, position))
	}
	return strings.Join(lines, "\n") + "\nquit\n"
}

func timedPosition(limit time.Duration, state board.State) string {
	return strconv.FormatInt(limit.Milliseconds(), 10) + " " + state.String()
}

// parseGreeting reads the words "bergerie VERSION GAME NAME=VALUE...".
func parseGreeting(words []string) (game string, options []board.Tag, err error) {
	if len(words) < 3 {
		return "", nil, errGreeting.With(quote(words))
	}
	if words[1] != version {
		return "", nil, errVersion.With(board.Excerpt(words[1]), version)
	}
	for _, word := range words[3:] {
		name, value, found := strings.Cut(word, "=")
		if !found || name == "" {
			return "", nil, errOption.With(board.Excerpt(word))
		}
		options = append(options, board.Tag{Name: name, Value: value})
	}
	return words[2], options, nil
}

// parseRequest reads the words "go MILLISECONDS POSITION".
func parseRequest(words []string) (allowed time.Duration, position string, err error) {
	if len(words) < 3 {
		return 0, "", errRequest.With(quote(words))
	}
	milliseconds, err := strconv.ParseUint(words[1], 10, 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return 0, "", errRequest.With(quote(words))
	}
	allowed = ai.NoLimit
	if milliseconds < uint64(ai.NoLimit/time.Millisecond) {
		allowed = time.Duration(milliseconds) * time.Millisecond
	}
	return allowed, strings.Join(words[2:], " "), nil
}

func quote(words []string) string { return board.Excerpt(strings.Join(words, " ")) }
