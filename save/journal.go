package save

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"bergerie/board"
	"bergerie/save/record"
)

const warnCut board.Message = "the file is cut short, as after a power cut: the game goes on from its last whole move"

// headerSlack is the room that a journal leaves for its tags to grow in.
const headerSlack = 512

// journal is the file of a game in progress. It is a record like any other, laid out so that
// a move costs a few bytes: padded tags that are rewritten in place, then a line for each move.
// It is a whole record after each system call, so a killed program leaves no damage.
type journal struct {
	path string
	// headerSize and body are what the file holds.
	headerSize int
	body       []byte
}

// journalHeader returns a record's tags with some number of plies, which takes a fixed width.
func journalHeader(game record.Record, plies int) string {
	game.Moves, game.Comments, game.Times = nil, nil, nil
	return strings.Replace(game.Text(), `[Plies "0"]`, fmt.Sprintf("%-18s", `[Plies "`+strconv.Itoa(plies)+`"]`), 1)
}

func journalBody(game record.Record) []byte {
	var body []byte
	comments := game.StoredComments()
	for ply := 0; ; ply++ {
		for ; len(comments) > 0 && comments[0].Ply <= ply; comments = comments[1:] {
			body = append(body, comments[0].InBraces()+"\n"...)
		}
		if ply == len(game.Moves) {
			return body
		}
		if ply%2 == 0 {
			body = append(strconv.AppendInt(body, int64(ply/2+1), 10), ". "...)
		}
		body = append(append(body, game.Moves[ply]...), '\n')
	}
}

func padded(header string, size int) []byte {
	return []byte(header + strings.Repeat(" ", size-len(header)-1) + "\n")
}

// newJournal writes a whole record to a hidden file in a folder. It does not sync it.
func newJournal(dir string, game record.Record) (*journal, error) {
	header := journalHeader(game, len(game.Moves))
	j := &journal{path: filepath.Join(dir, draftPrefix+record.NewID()), headerSize: len(header) + headerSlack, body: journalBody(game)}
	if err := os.MkdirAll(dir, private.folder); err != nil {
		return nil, err
	}
	if err := os.WriteFile(j.path, append(padded(header, j.headerSize), j.body...), private.file); err != nil {
		_ = os.Remove(j.path)
		return nil, err
	}
	return j, nil
}

func (j *journal) isHidden() bool { return strings.HasPrefix(filepath.Base(j.path), draftPrefix) }

// publish puts a hidden file among the unfinished games.
func (j *journal) publish() error {
	path := filepath.Join(filepath.Dir(j.path), record.NewID()+extension)
	if err := os.Rename(j.path, path); err != nil {
		return err
	}
	j.path = path
	return nil
}

// update writes what has changed, without syncing it, and reports whether the file
// now holds the record. If not, the journal must not be updated again.
func (j *journal) update(game record.Record) bool {
	header, body := journalHeader(game, len(game.Moves)), journalBody(game)
	if len(header) >= j.headerSize {
		return false
	}
	file, err := os.OpenFile(j.path, os.O_WRONLY, 0)
	if err != nil {
		return false
	}
	info, err := file.Stat()
	isWritten := err == nil && info.Size() == int64(j.headerSize+len(j.body)) && j.write(file, game, header, body) == nil
	// Another program may have gone on with this game, and taken the file away meanwhile.
	return file.Close() == nil && isWritten && exists(j.path)
}

// write keeps the tag Plies from ever promising more moves than the file holds.
func (j *journal) write(file *os.File, game record.Record, header string, body []byte) error {
	kept := commonLines(j.body, body)
	end := int64(j.headerSize + kept)
	if kept < len(j.body) {
		if _, err := file.WriteAt(padded(journalHeader(game, 0), j.headerSize), 0); err != nil {
			return err
		}
		if err := file.Truncate(end); err != nil {
			return err
		}
	}
	if _, err := file.WriteAt(body[kept:], end); err != nil {
		_ = file.Truncate(end) // A full disk may have taken half a move.
		return err
	}
	j.body = body
	_, err := file.WriteAt(padded(header, j.headerSize), 0)
	return err
}

// commonLines returns the length of the whole lines with which two texts both start.
func commonLines(a, b []byte) int {
	if bytes.HasPrefix(b, a) {
		return len(a)
	}
	same := 0
	for same < len(b) && a[same] == b[same] {
		same++
	}
	return bytes.LastIndexByte(a[:same], '\n') + 1
}

// journalPlies matches the tag Plies as only a journal has it, with spaces after it.
var journalPlies = regexp.MustCompile(`(?m)^\[Plies "\d+"\] +$`)

// parseCutJournal reads the whole lines of a journal whose end did not reach the disk. The system may have
// written its tags before its last moves, and may have left zeros in their place.
func parseCutJournal(data []byte) (game record.Record, isCut bool) {
	if !journalPlies.Match(data) {
		return record.Record{}, false
	}
	data, _, _ = bytes.Cut(data, []byte{0})
	data = data[:bytes.LastIndexByte(data, '\n')+1]
	if !bytes.Contains(data, []byte("\n ")) {
		return record.Record{}, false // The cut is in the tags, above their padding.
	}
	game, err := record.Parse(journalPlies.ReplaceAll(data, nil))
	if err != nil {
		return record.Record{}, false
	}
	game.Warnings = append(game.Warnings, warnCut)
	return game, true
}
