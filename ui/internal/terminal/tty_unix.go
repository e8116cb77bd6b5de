//go:build !windows

package terminal

import (
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/unix"
	"golang.org/x/text/encoding/charmap"
)

// newScreen returns a screen whose keys, mouse and pastes go to post, and not to tcell's queue.
func newScreen(post func(tcell.Event)) (tcell.Screen, error) {
	entry, err := findEntry(os.Getenv("TERM"))
	if err != nil {
		return nil, err
	}
	device, err := tcell.NewDevTty()
	if err != nil {
		return nil, errNoTerminal.With(err)
	}
	sizeFile, err := os.Open("/dev/tty")
	if err != nil {
		return nil, errNoTerminal.With(err)
	}
	unsetInvalidSize()
	t := &tty{Tty: device, sizeFile: sizeFile, keys: newKeyTable(entry), post: post}
	t.screen, err = tcell.NewTerminfoScreenFromTtyTerminfo(t, entry)
	return t.screen, err
}

// tty is a terminal whose input goes to a parser of ours.
type tty struct {
	tcell.Tty
	// sizeFile is the same terminal, opened again to ask for its size, since tcell does not share its own file.
	sizeFile *os.File
	screen   tcell.Screen
	keys     keyTable
	post     func(tcell.Event)
	reader   reader
}

// Start is called once tcell has settled the encoding, and again after a suspension.
func (t *tty) Start() error {
	charset, _ := tcell.GetEncoding(t.screen.CharacterSet()).(*charmap.Charmap)
	t.reader.restart(parser{keys: t.keys, charset: charset, post: t.post})
	return t.Tty.Start()
}

func (t *tty) Close() error {
	_ = t.sizeFile.Close()
	return t.Tty.Close()
}

// Read sends the input to our parser. tcell gets only the errors.
func (t *tty) Read(buffer []byte) (int, error) {
	n, err := t.Tty.Read(buffer)
	if n > 0 {
		t.reader.feed(buffer[:n])
	}
	return 0, err
}

// Background does what Ctrl-Z does outside raw mode: it gives the terminal back and
// stops the process group. It returns with the screen taken over again, or, if
// quit is closed first, with the terminal left to the shell.
func (s *Screen) Background(quit <-chan struct{}) error {
	// During this pause, keys typed just after Ctrl-Z are read and dropped. Otherwise the shell would get them.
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
