package save

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"bergerie/board"
	"bergerie/save/record"
)

const errLink board.Message = "it is not a game over the network"

const networkTag = "Network"

// MarkOverNetwork returns a record whose one extra tag says that it is played over the network.
func MarkOverNetwork(rec record.Record) record.Record {
	rec.Extra = []board.Tag{{Name: networkTag, Value: "yes"}}
	return rec
}

// IsOverNetwork reports whether a game is or was played over the network.
func IsOverNetwork(rec record.Record) bool { return board.Lookup(rec.Extra, networkTag) != "" }

// Link is one end's part in a game over the network. It is stored apart from the unfinished games, since nobody may go on with it alone.
type Link struct {
	IsHost bool
	// Address is where the host listens, or where the guest finds it.
	Address, Code string
	// Request is what the host was asked to set up, so that the same command finds the game again.
	Request string
	// Record is the present game, as the host has it, and Side the one that this end holds.
	Record record.Record
	Side   board.Side
	// IsSettled is true once both ends are known to have the whole of a game that is over.
	IsSettled bool

	// These are what a guest has asked of the host, which may not have heard: a move,
	// its resignation, or something that both must agree to. They last until the game moves on.
	Move, Consent string
	HasResigned   bool
}

// IsDone reports whether nothing is left to pick up.
func (l Link) IsDone() bool { return l.IsSettled && !l.Record.IsSecondGameDue() }

func (s Store) linkPath(l Link) string {
	role := "guest-"
	if l.IsHost {
		role = "host-"
	}
	return filepath.Join(s.Dir, linksFolder, role+record.IDFrom(l.Code)+extension)
}

// KeepLink returns once the link is safe on the disk and, if its game is over, that game is in the archive under some seats.
func (s Store) KeepLink(l Link, seats [2]record.Seat) error {
	flag := func(isSet bool) string { return map[bool]string{true: "yes"}[isSet] }
	stored := l.Record
	stored.Extra = []board.Tag{
		{Name: "LinkHost", Value: flag(l.IsHost)}, {Name: "LinkAddress", Value: l.Address}, {Name: "LinkCode", Value: l.Code},
		{Name: "LinkRequest", Value: l.Request}, {Name: "LinkSide", Value: strconv.Itoa(int(l.Side) + 1)},
		{Name: "LinkSettled", Value: flag(l.IsSettled)}, {Name: "LinkMove", Value: l.Move},
		{Name: "LinkConsent", Value: l.Consent}, {Name: "LinkResigned", Value: flag(l.HasResigned)},
	}
	if err := writeFile(s.linkPath(l), stored.Text(), true); err != nil || !l.Record.Outcome.Over {
		return err
	}
	// Names may have changed since the game was entered, and must not enter it twice.
	if earlier, err := Read(s.archivePath(l.Record.ID)); err == nil && courseOf(earlier) == courseOf(l.Record) {
		return nil
	}
	l.Record.Seats = seats
	return s.archive(MarkOverNetwork(l.Record))
}

// Links lists the stored links, latest first, and the errors of the files that cannot be read.
func (s Store) Links() (links []Link, damaged []error) {
	for _, entry := range s.list(linksFolder) {
		link, err := Link{}, entry.Err
		if err == nil {
			link, err = readLink(entry.Path)
		}
		if err != nil {
			damaged = append(damaged, err)
			continue
		}
		links = append(links, link)
	}
	return links, damaged
}

func readLink(path string) (Link, error) {
	game, err := Read(path)
	if err != nil {
		return Link{}, err
	}
	tags := game.Extra
	value := func(name string) string { return board.Lookup(tags, "Link"+name) }
	game.Extra = nil
	l := Link{
		IsHost: value("Host") != "", Address: value("Address"), Code: value("Code"), Request: value("Request"), Record: game,
		IsSettled: value("Settled") != "", Move: value("Move"), Consent: value("Consent"), HasResigned: value("Resigned") != "",
	}
	if value("Side") == "2" {
		l.Side = 1
	}
	if l.Address == "" || l.Code == "" {
		return Link{}, errFile.With(path, errLink)
	}
	return l, nil
}

// ForgetLink removes a link, whose code then opens nothing. Its finished games stay in the archive.
func (s Store) ForgetLink(l Link) error {
	if err := os.Remove(s.linkPath(l)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
