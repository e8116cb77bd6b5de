package arena

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"bergerie/ai"
	"bergerie/board"
)

const (
	// grace is added to the time allowed for each move.
	grace = 100 * time.Millisecond
	// mostOutput is the most bytes that a bot may write for one answer.
	mostOutput = 1 << 20
)

// Reasons why a bot forfeits a game.
const (
	ErrNotReady board.Reason = "it did not say ready within %v"
	ErrLate     board.Reason = "it did not move within %v"
	ErrExited   board.Reason = "it stopped: %s"
	ErrFlood    board.Reason = "it wrote more than 1 MiB without answering"
	ErrIllegal  board.Reason = "it played %q: %v"
)

// bot is an outside program, as the referee sees it. It implements ai.Player.
type bot struct {
	written int64 // bytes since the last request; first, to be aligned for atomic
	*process
	// answers has the lines that start with ready or move. It is closed when the output ends.
	answers chan []string
	flooded chan struct{}
	done    chan struct{}
}

// startBot starts a program and greets it. If that fails, nothing is left running.
func startBot(ctx context.Context, command []string, game board.Game, patience time.Duration) (*bot, error) {
	p, err := startProcess(command)
	if err != nil {
		return nil, ErrExited.With(err.Error())
	}
	b := &bot{process: p, answers: make(chan []string), flooded: make(chan struct{}), done: make(chan struct{})}
	go b.listen()
	greeting := []string{"bergerie", version, game.Name()}
	if speaker, ok := game.(board.Speaker); ok {
		greeting = append(greeting, speaker.Options()...)
	}
	if _, err := b.ask(ctx, strings.Join(greeting, " "), "ready", patience, ErrNotReady.With(patience)); err != nil {
		b.dismiss(false)
		return nil, err
	}
	return b, nil
}

// listen keeps a few bytes of the output at a time, however much there is.
func (b *bot) listen() {
	defer close(b.answers)
	output, lineStart := bufio.NewReader(b.output), true
	for {
		piece, err := output.ReadSlice('\n')
		if atomic.AddInt64(&b.written, int64(len(piece))) > mostOutput {
			close(b.flooded)
			return
		}
		words := strings.Fields(strings.TrimPrefix(string(piece), "\ufeff"))
		if lineStart && len(words) > 0 && (words[0] == "ready" || words[0] == "move") {
			select {
			case b.answers <- words:
			case <-b.done:
				return
			}
		}
		if lineStart = err == nil; err != nil && !errors.Is(err, bufio.ErrBufferFull) {
			return
		}
	}
}

// ask sends a line, and waits for the answer that starts with a word.
func (b *bot) ask(ctx context.Context, request, word string, patience time.Duration, late error) (string, error) {
	atomic.StoreInt64(&b.written, 0)
	timer, sent := time.NewTimer(patience), make(chan struct{})
	defer timer.Stop()
	go b.send(request, sent)
	// Answers count only once the request is out, so one that never reads runs out of time.
	var answers <-chan []string
	for {
		select {
		case <-sent:
			answers, sent = b.answers, nil
		case words, open := <-answers:
			if !open {
				return "", b.whySilent()
			}
			if words[0] == word {
				return strings.Join(words[1:], " "), nil
			}
		case <-timer.C:
			return "", late
		case <-ctx.Done():
			return "", ctx.Err()
		}
	}
}

// send leaves a failure to show as a missing answer. It blocks no longer than the process lives.
func (b *bot) send(line string, sent chan<- struct{}) {
	_, _ = io.WriteString(b.input, line+"\n")
	close(sent)
}

func (b *bot) whySilent() error {
	select {
	case <-b.flooded:
		return ErrFlood
	default:
		return ErrExited.With(b.epitaph())
	}
}

func (b *bot) Choose(ctx context.Context, request ai.Request) (ai.Choice, error) {
	line := "go " + strconv.FormatInt(request.Limit.Milliseconds(), 10) + " " + request.State.String()
	move, err := b.ask(ctx, line, "move", request.Limit+grace, ErrLate.With(request.Limit))
	return ai.Choice{Move: move}, err
}

// dismiss ends the program and all that it started. One that behaved gets a moment to quit by itself.
func (b *bot) dismiss(politely bool) {
	close(b.done)
	if politely {
		go b.send("quit", make(chan struct{}))
		b.await(2 * grace)
	}
	b.kill()
}
