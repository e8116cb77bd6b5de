//go:build !windows

package terminal

import (
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/unix"

	"bergerie/board"
)

func newScreen() (tcell.Screen, error) {
	name := os.Getenv("TERM")
	shared, err := tcell.LookupTerminfo(name)
	if err != nil {
		return nil, errTermUnfit.With(board.Excerpt(name))
	}
	entry := *shared
	// tcell sleeps for padding while it fills its buffer, which slows the screen and pads nothing.
	entry.PadChar = ""
	// A VT100's entry gives these names to keys of the keypad.
	entry.KeyF5, entry.KeyF6, entry.KeyF7, entry.KeyF8, entry.KeyF9, entry.KeyF10 = "", "", "", "", "", ""
	// tcell would end a hyperlink at each change of style. None is ever begun.
	entry.EnterUrl, entry.ExitUrl = " ", ""
	device, err := tcell.NewDevTty()
	if err != nil {
		return nil, errNoTerminal.With(err)
	}
	gauge, err := os.Open("/dev/tty")
	if err != nil {
		return nil, errNoTerminal.With(err)
	}
	dropAbsurdSize()
	return tcell.NewTerminfoScreenFromTtyTerminfo(&tty{Tty: device, gauge: gauge}, &entry)
}

// tty is a terminal whose input can be turned off. tcell hangs if it is suspended or
// closed while it is passing input from one of its goroutines to the next.
type tty struct {
	tcell.Tty
	// gauge is the same terminal, to ask for its size: tcell does not share its own file.
	gauge *os.File
	// muted is 1 while input is thrown away. passing is 1 from a read that gave input until the next read.
	muted, passing int32
}

func (t *tty) Start() error {
	atomic.StoreInt32(&t.muted, 0)
	return t.Tty.Start()
}

func (t *tty) Close() error {
	_ = t.gauge.Close()
	return t.Tty.Close()
}

func (t *tty) Read(buffer []byte) (int, error) {
	atomic.StoreInt32(&t.passing, 0)
	n, err := t.Tty.Read(buffer)
	if err != nil {
		return 0, err
	}
	atomic.StoreInt32(&t.passing, 1)
	if atomic.LoadInt32(&t.muted) == 1 {
		atomic.StoreInt32(&t.passing, 0)
		return 0, nil
	}
	return n, nil
}

// stopInput returns once tcell has taken the last input that it will get before it is resumed.
func (s *Screen) stopInput() {
	device, _ := s.Tty()
	t, isReal := device.(*tty)
	if !isReal {
		return
	}
	atomic.StoreInt32(&t.muted, 1)
	for atomic.LoadInt32(&t.passing) == 1 {
		time.Sleep(time.Millisecond)
	}
}

// Background does what Ctrl-Z does outside raw mode: it gives the terminal back and
// stops the process group. It returns with the screen taken over again, or, if
// quit is closed first, with the terminal left to the shell.
func (s *Screen) Background(quit <-chan struct{}) error {
	s.stopInput()
	// tcell holds a part of a sequence for 50 ms. It must come out now, and not as keys after fg.
	time.Sleep(80 * time.Millisecond)
	if err := s.Suspend(); err != nil {
		return err
	}
	stopProcessGroup()
	// Taking the terminal from the background would stop the program again, and kill %1 could not end it.
	for !isInForeground() {
		select {
		case <-quit:
			return nil
		case <-time.After(50 * time.Millisecond):
		}
	}
	s.decoder.resume()
	if err := s.Resume(); err != nil {
		return err
	}
	s.Sync()
	return nil
}

func stopProcessGroup() {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	if syscall.Kill(0, syscall.SIGTSTP) != nil {
		return
	}
	select {
	case <-continued:
	case <-time.After(time.Second): // With no job control, the stop never comes.
	}
}

func isInForeground() bool {
	device, err := os.Open("/dev/tty")
	if err != nil {
		return true // Resuming will give the error.
	}
	defer func() { _ = device.Close() }()
	foreground, err := unix.IoctlGetInt(int(device.Fd()), unix.TIOCGPGRP)
	own, _ := unix.Getpgid(0)
	return err != nil || foreground == own
}
