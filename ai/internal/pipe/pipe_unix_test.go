//go:build !windows

package pipe

import (
	"io"
	"os"
	"strings"
	"testing"
)

// open returns a pipe whose writing end stays open, as when a child holds it.
func open(t *testing.T) (*Reader, *os.File) {
	file, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = file.Close()
		_ = writer.Close()
	})
	return NewReader(file), writer
}

func write(t *testing.T, writer io.Writer, text string) {
	if _, err := io.WriteString(writer, text); err != nil {
		t.Fatal(err)
	}
}

func TestWhatWasWrittenBeforeTheEndIsReadAfterIt(t *testing.T) {
	reader, writer := open(t)
	want := strings.Repeat("last words\n", 300)
	write(t, writer, want)
	reader.End()
	if got, err := io.ReadAll(reader); err != nil || string(got) != want {
		t.Errorf("got %d bytes of %d, %v", len(got), len(want), err)
	}
}

func TestTheEndWakesAReadThatWaits(t *testing.T) {
	reader, _ := open(t)
	go reader.End()
	if got, err := io.ReadAll(reader); err != nil || len(got) != 0 {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAWriterThatNeverStopsIsCutOff(t *testing.T) {
	reader, writer := open(t)
	reader.End()
	piece := strings.Repeat("y\n", 1024)
	for read := 0; read <= capacity; {
		write(t, writer, piece)
		n, err := reader.Read(make([]byte, len(piece)))
		if err != nil {
			if read != capacity {
				t.Errorf("%v after %d bytes", err, read)
			}
			return
		}
		read += n
	}
	t.Error("it was not cut off")
}
