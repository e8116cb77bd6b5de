//go:build linux && !gccgo

package main

import (
	"os"
	"os/signal"
	"strings"
	"syscall"
	"testing"
)

// Tests that are run under nohup must not pass it on. A signal that is caught is the default again in a child.
func init() {
	if signal.Ignored(syscall.SIGHUP) {
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	}
}

// TestSignals builds the program once for all its cases.
func TestSignals(t *testing.T) {
	program := buildProgram(t)
	for name, test := range map[string]func(*testing.T, string){
		"reading": testBlockedReads, "writing": testBlockedWrites, "working": testLongWork, "french": testForcedExitInFrench,
		"tournament": testInterruptedTournament, "nohup": testNohup,
	} {
		test := test
		t.Run(name, func(t *testing.T) { test(t, program) })
	}
}

// interruptEach stops some commands with each signal in turn.
func interruptEach(t *testing.T, program string, prepare func(*process), lines ...string) {
	signals := []syscall.Signal{syscall.SIGINT, syscall.SIGTERM}
	for i, line := range lines {
		line, number := line, signals[i%len(signals)]
		t.Run(line, func(t *testing.T) {
			t.Parallel()
			p := newProcess(t, program, line)
			prepare(p)
			p.start()
			p.settle()
			p.stop(number)
			p.saidInterrupted()
		})
	}
}

func testBlockedReads(t *testing.T, program string) {
	prepare := func(p *process) { p.makeFIFO("fifo") }
	interruptEach(t, program, prepare, "show /dev/stdin", "show fifo", "resume fifo", "replay fifo", "war fifo",
		"robots fifo", "robots run fifo --steps 1", "solve --batch")
}

func testBlockedWrites(t *testing.T, program string) {
	prepare := func(p *process) { p.Stdout = p.fullPipe() }
	interruptEach(t, program, prepare, "scores", "--help", "completion bash", "solve --size 4", "selfplay level1 level1",
		"robots run square --steps 1", "buffy stats --runs 1", "tournament lamb random random")
	t.Run("standard error too", func(t *testing.T) {
		p := newProcess(t, program, "scores")
		p.Stdout = p.fullPipe()
		p.Stderr = p.Stdout
		p.start()
		p.settle()
		p.stop(syscall.SIGINT)
	})
}

// These stop by themselves, so they are given no help.
func testLongWork(t *testing.T, program string) {
	prepare := func(p *process) { p.Env = append(p.Env, "BERGERIE_GRACE=1h") }
	interruptEach(t, program, prepare, "robots run square --steps 1000000000", "buffy stats --vampires 1..99 --humans 1..99",
		"solve --size 90x90", "selfplay level4 level4 --size 100x100 --seed 1", "tournament war ia2 ia2 --move-time 1h")
}

func testForcedExitInFrench(t *testing.T, program string) {
	p := newProcess(t, program, "show /dev/stdin --lang fr")
	p.start()
	p.settle()
	p.stop(syscall.SIGINT)
	if said := p.read("err"); !strings.Contains(said, "interrompu") {
		t.Errorf("got %q", said)
	}
}

// startingBot never gets ready. It notes its own process and two children, one outside its group.
const startingBot = `bot=read greeting; sleep 600 & a=$!; setsid sleep 600 & echo $$ $a $! >new; mv new pids; wait`

func (p *process) awaitBots() (pids []string) {
	p.await("a bot", func() bool {
		pids = strings.Fields(p.read("pids"))
		return len(pids) > 0
	})
	return pids
}

func (p *process) leftNone(pids []string) {
	p.Helper()
	for _, pid := range pids {
		pid := pid
		p.await("the end of process "+pid, func() bool {
			// A process that is dead but not yet reaped has no command line.
			line, _ := os.ReadFile("/proc/" + pid + "/cmdline")
			return len(line) == 0
		})
	}
}

func (p *process) printedStandings() {
	p.Helper()
	if out := p.read("out"); !strings.Contains(out, "Games: ") {
		p.Errorf("standard output has %q", out)
	}
}

func testInterruptedTournament(t *testing.T, program string) {
	t.Run("a bot is starting", func(t *testing.T) {
		p := newProcess(t, program, "tournament lamb random --games 1", startingBot)
		p.start()
		pids := p.awaitBots()
		p.stop(syscall.SIGINT)
		p.saidInterrupted()
		p.printedStandings()
		p.leftNone(pids)
	})
	t.Run("the rest of the pipeline has ended", func(t *testing.T) {
		p := newProcess(t, program, "tournament lamb random --games 1", startingBot)
		reader, writer, err := os.Pipe()
		p.must(err)
		p.must(reader.Close())
		p.Stdout = writer
		p.start()
		p.must(writer.Close())
		pids := p.awaitBots()
		p.stop(syscall.SIGINT)
		p.saidInterrupted()
		p.leftNone(pids)
	})
	t.Run("a forfeit cannot be reported", func(t *testing.T) {
		p := newProcess(t, program, "tournament lamb random", "bot=exit 1")
		p.Stderr = p.fullPipe()
		p.start()
		p.settle()
		p.stop(syscall.SIGTERM)
		p.printedStandings()
	})
	t.Run("the grace runs out on the referee", func(t *testing.T) {
		// The referee gives a bot that has closed its output half a second to exit.
		p := newProcess(t, program, "tournament lamb random --games 1", "bot=exec >&-; "+strings.TrimPrefix(startingBot, "bot="))
		p.Env = append(p.Env, "BERGERIE_GRACE=20ms")
		p.start()
		pids := p.awaitBots()
		p.stop(syscall.SIGINT)
		p.leftNone(pids)
	})
}

func testNohup(t *testing.T, program string) {
	// The bot hangs up on the referee and on itself. Then it forfeits, by a move that shows that it lived.
	const bot = `bot=read greeting; kill -HUP $PPID $$; sleep 1; echo ready; read request; echo move alive`
	p := newProcess(t, "nohup", "", program, "tournament", "lamb", "random", bot, "--games", "1")
	if err := p.Cmd.Run(); err != nil || !strings.Contains(p.read("out"), `"alive"`) {
		t.Errorf("got %v, %q, %q", err, p.read("out"), p.read("err"))
	}
	p = newProcess(t, program, "tournament lamb random --games 1", startingBot)
	p.start()
	pids := p.awaitBots()
	p.stop(syscall.SIGHUP)
	p.printedStandings()
	p.leftNone(pids)
}
