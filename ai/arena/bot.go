package arena

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"
	"sync/atomic"
	"time"

	"bergerie/ai"
	"bergerie/ai/internal/sandbox"
	"bergerie/board"
)

const (
	// grace is added to the time allowed for each move.
	grace = 100 * time.Millisecond
	// maxOutput is the most bytes that a bot may write for one answer.
	maxOutput = 1 << 20
	// maxErrorOutput is as much for the standard error of a submission, where the kit sends all that it prints.
	maxErrorOutput = 4 << 20
)

// Reasons why a bot forfeits a game.
const (
	ErrNotReady board.Message = "it did not say ready within %v"
	ErrLate     board.Message = "it did not move within %v"
	ErrAsleep   board.Message = "%v, and was asleep or waiting for input"
	ErrPrinting board.Message = "it printed more than %d MiB for one move"
	ErrExited   board.Message = "it stopped: %s"
	ErrFlood    board.Message = "it wrote more than 1 MiB without answering"
	ErrIllegal  board.Message = "it played %q: %v"
)

// ErrMachine is the reason for a game that cannot be played through no fault of a bot.
const ErrMachine board.Message = "this machine cannot run a submission: %v"

// program is an outside opponent. It starts a process for each game, and keeps nothing between them.
type program struct {
	// It has the words of a command, or a submission, or the fault that says why there is nothing to start.
	words      []string
	submission *submission
	fault      error
	limits     Limits
	onLine     lineHandler
}

// bot is a program's session: a process that speaks the protocol.
type bot struct {
	// written counts the bytes since the last request. It comes first, to be aligned for package atomic.
	written int64
	*process
	watcher *watcher
	program
	// Each request of the protocol holds the whole position.
	ai.NopListener
	// answers has the lines that start with ready or move. It is closed when the output ends.
	answers chan []string
	flooded chan struct{}
	// unanswered is true if the last request got no answer.
	unanswered bool
}

// Open starts the program and greets it. If that fails, nothing is left running.
func (p program) Open(ctx context.Context, game board.Game, _ uint64) (ai.Session, error) {
	if p.fault != nil {
		return nil, p.fault
	}
	started, err := p.start(startVariable + "=" + timedPosition(p.limits.ReadyTime, game.Start()))
	if err != nil {
		return nil, err
	}
	b := &bot{process: started, program: p, answers: make(chan []string), flooded: make(chan struct{})}
	b.watcher = watch(started, p.submission != nil)
	go b.listen()
	if _, err := b.ask(ctx, greetingLine(game), "ready", p.limits.ReadyTime, ErrNotReady.With(p.limits.ReadyTime)); err != nil {
		b.Close()
		return nil, err
	}
	return b, nil
}

func (program) Close() {}

func (p program) start(variable string) (*process, error) {
	if p.submission == nil {
		h, err := startHost(sandbox.UsersOwn(p.words, variable))
		if err != nil {
			return nil, ErrExited.With(err.Error())
		}
		return newProcess(h, p.onLine), nil
	}
	h, err := p.submission.host(variable)
	if err != nil {
		return nil, ErrMachine.With(err)
	}
	if h.command.IsConfined() {
		_, _ = io.WriteString(h.input, sandbox.RunRequest(variable)) // A sandbox that has ended shows as one that is not set up.
	}
	return newProcess(h, p.onLine), nil
}

// listen keeps a few bytes of the output at a time, however much there is.
func (b *bot) listen() {
	defer close(b.answers)
	output, lineStart := bufio.NewReader(b.output), true
	for {
		piece, err := output.ReadSlice('\n')
		if atomic.AddInt64(&b.written, int64(len(piece))) > maxOutput {
			close(b.flooded)
			return
		}
		words := strings.Fields(strings.TrimPrefix(string(piece), "\ufeff"))
		if lineStart && len(words) > 0 && (words[0] == "ready" || words[0] == "move") {
			b.onLine.call(Answer, string(piece))
			b.answers <- words
		} else if lineStart && len(words) > 0 {
			b.onLine.call(Output, string(piece))
		}
		lineStart = err == nil
		if err != nil && !errors.Is(err, bufio.ErrBufferFull) {
			return
		}
	}
}

// ask sends a line, and waits for the answer that starts with a word.
func (b *bot) ask(ctx context.Context, request, word string, allowed time.Duration, late error) (string, error) {
	atomic.StoreInt64(&b.written, 0)
	atomic.StoreInt64(&b.errorTail.written, 0)
	b.unanswered = true
	b.watcher.startClock(allowed, late)
	defer b.watcher.stopClock()
	var errorFlood <-chan struct{}
	if b.submission != nil {
		errorFlood = b.errorTail.flooded
	}
	sent := make(chan struct{})
	b.onLine.call(Request, request)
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
				b.unanswered = false
				return strings.Join(words[1:], " "), b.watcher.checkAnswer()
			}
		case fault := <-b.watcher.faults:
			return "", fault
		case <-errorFlood:
			return "", ErrPrinting.With(maxErrorOutput >> 20)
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
	case fault := <-b.watcher.faults:
		return fault
	default:
		return b.whyEnded()
	}
}

// Choose returns a legal move, or the bot's fault.
func (b *bot) Choose(ctx context.Context, request ai.Request) (ai.Choice, error) {
	if request.Limit == 0 {
		request.Limit = b.limits.MoveTime
	}
	line := requestLine(request.Limit, request.State)
	move, err := b.ask(ctx, line, "move", request.Limit, ErrLate.With(request.Limit))
	if err != nil {
		return ai.Choice{}, err
	}
	move, err = play(request.State.Clone(), ai.Choice{Move: move})
	return ai.Choice{Move: move}, err
}

// Close ends the process and all that it started. One that is still answering gets a moment to quit by itself.
func (b *bot) Close() {
	b.watcher.release()
	sent, hasQuit := make(chan struct{}), false
	if !b.unanswered {
		b.onLine.call(Request, "quit")
		go b.send("quit", sent)
		hasQuit = b.await(2 * grace)
	}
	b.kill()
	for range b.answers {
		// Its last lines may still be in the pipe, and are logged before the channel closes.
	}
	if !hasQuit || b.lastSample == nil || len(b.watcher.faults) > 0 {
		b.close()
		return
	}
	<-sent
	b.usedBefore = b.lastSample
	b.submission.keep(b.host)
}
