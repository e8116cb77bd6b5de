package arena

import (
	"io"
	"strings"
)

// tail keeps the end of a program's standard error. Its text may be read once drained is closed.
type tail struct {
	text    []byte
	drained chan struct{}
}

func (t *tail) drain(from io.Reader, hear listener) {
	const kept = 200
	defer close(t.drained)
	lines := errorLines{hear: hear}
	defer lines.end()
	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		lines.add(buffer[:n])
		t.text = append(t.text, buffer[:n]...)
		if len(t.text) > kept {
			t.text = append(t.text[:0], t.text[len(t.text)-kept:]...)
		}
		if err != nil {
			return
		}
	}
}

func (t *tail) lastLine() string {
	text := strings.TrimSpace(strings.ToValidUTF8(string(t.text), ""))
	return text[strings.LastIndexByte(text, '\n')+1:]
}
