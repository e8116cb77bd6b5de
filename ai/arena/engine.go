package arena

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"bergerie/ai"
	"bergerie/board"
)

// Opener returns the game that a greeting names, and a player for it. The
// options are the NAME=VALUE words after the game's name.
type Opener func(game string, options []board.Tag) (board.Game, ai.Player, error)

// Serve is the bot's side of the protocol: it answers the requests from in on
// out. It returns nil on quit, at the end of the input or when ctx ends, and an
// error at the first line that it cannot answer. A new greeting opens a new
// game. A player that is an io.Closer is closed after its game.
//
// A read of in may still be pending when Serve returns.
func Serve(ctx context.Context, in io.Reader, out io.Writer, open Opener) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	e := engine{out: out, open: open, announced: os.Getenv(startVariable)}
	err := e.serve(ctx, readLines(ctx, in))
	if closeErr := e.closePlayer(); err == nil {
		return closeErr
	}
	return err
}

type engine struct {
	out    io.Writer
	open   Opener
	game   board.Game
	player ai.Player
	// announced is the value of startVariable. It holds for the first game only.
	announced string
}

func (e *engine) serve(ctx context.Context, lines <-chan line) error {
	for ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case next, more := <-lines:
			if !more || next.err != nil {
				return next.err
			}
			if quit, err := e.handle(ctx, strings.Fields(next.text)); quit || err != nil {
				return err
			}
		}
	}
	return nil
}

func (e *engine) handle(ctx context.Context, words []string) (quit bool, err error) {
	if len(words) == 0 {
		return false, nil
	}
	switch words[0] {
	case "bergerie":
		return false, e.greet(ctx, words)
	case "go":
		return false, e.move(ctx, words)
	case "quit":
		return true, nil
	}
	return false, errCommand.With(board.Excerpt(words[0]))
}

func (e *engine) greet(ctx context.Context, words []string) error {
	name, options, err := parseGreeting(words)
	if err != nil {
		return err
	}
	if err := e.closePlayer(); err != nil {
		return err
	}
	game, player, err := e.open(name, options)
	if err != nil {
		return err
	}
	e.game, e.player = game, player
	if err := e.prepare(ctx); err != nil {
		return err
	}
	_, err = fmt.Fprintln(e.out, "ready")
	return err
}

// prepare gets ready for the start that the referee has announced, or else for the game's default one.
// It keeps back a third of the time, since that began before this program did.
func (e *engine) prepare(ctx context.Context) error {
	allowed, start := DefaultReadyTime, e.game.Start()
	if e.announced != "" {
		var err error
		allowed, start, err = e.parseRequest(strings.Fields("go " + e.announced))
		if err != nil {
			return fmt.Errorf("%s: %w", startVariable, err)
		}
	}
	e.announced = ""
	ai.Prepare(ctx, e.player, start, allowed*2/3)
	return nil
}

// parseRequest returns the time that a request allows, and its position.
func (e *engine) parseRequest(words []string) (time.Duration, board.State, error) {
	allowed, position, err := parseRequest(words)
	if err != nil {
		return 0, nil, err
	}
	state, err := e.game.ParsePosition(position)
	if err != nil {
		return 0, nil, errBadPosition.With(err)
	}
	if state.Outcome().Over {
		return 0, nil, errBadPosition.With(board.ErrGameOver)
	}
	return allowed, state, nil
}

func (e *engine) move(ctx context.Context, words []string) error {
	asked := time.Now()
	if e.player == nil {
		return errNoGreeting
	}
	allowed, state, err := e.parseRequest(words)
	if err != nil {
		return err
	}
	limit := thinkingTime(allowed - time.Since(asked))
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	choice, err := e.player.Choose(ctx, ai.Request{State: state, Limit: limit})
	if err != nil {
		return err
	}
	if speaker, ok := e.game.(board.Speaker); ok {
		choice.Move = speaker.Say(choice.Move)
	}
	_, err = fmt.Fprintln(e.out, "move", choice.Move)
	return err
}

// thinkingTime keeps back time for the player to stop and the answer to travel.
// It is never zero, which a player would take for no limit at all.
func thinkingTime(left time.Duration) time.Duration {
	const margin, minTime = 5 * time.Millisecond, 100 * time.Microsecond
	if thinking := left - left/10 - margin; thinking > minTime {
		return thinking
	}
	return minTime
}

func (e *engine) closePlayer() error {
	closer, ok := e.player.(io.Closer)
	e.player = nil
	if !ok {
		return nil
	}
	return closer.Close()
}

// maxLineLength is five times what the fullest board of wolf and lamb takes.
const maxLineLength = 128 << 10

// line is a line of input, or the error that ended the input.
type line struct {
	text string
	err  error
}

// readLines sends the lines of in, and closes the channel after the last. It
// reads on a goroutine of its own because a read cannot be interrupted.
func readLines(ctx context.Context, in io.Reader) <-chan line {
	lines := make(chan line)
	send := func(l line) bool {
		select {
		case lines <- l:
			return true
		case <-ctx.Done():
			return false
		}
	}
	go func() {
		defer close(lines)
		scanner := bufio.NewScanner(in)
		scanner.Buffer(nil, maxLineLength)
		for scanner.Scan() {
			if !send(line{text: scanner.Text()}) {
				return
			}
		}
		if err := scanner.Err(); errors.Is(err, bufio.ErrTooLong) {
			send(line{err: errLineTooLong.With(maxLineLength)})
		} else if err != nil {
			send(line{err: err})
		}
	}()
	return lines
}
