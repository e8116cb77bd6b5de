package tree

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"hash/crc32"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"bergerie/board"
	"bergerie/board/yield"
)

// The limits that an archive can pass.
const (
	ErrUnpackedSize board.Message = "it holds more than %d MiB once unpacked"
	ErrEntries      board.Message = "it holds more than %d files"
)

const (
	errDamaged   board.Message = "the archive is damaged, or compressed in an unusual way: hand in a new .zip or .tar.gz"
	errEncrypted board.Message = "the archive has a password: hand in a .zip or .tar.gz without one"
	errFormat    board.Message = "this kind of archive is not read: hand in a .zip or .tar.gz"
	errTwice     board.Message = "the archive has two different entries of this name: hand in a new .zip or .tar.gz"
)

// MaxFileMebibytes is the size of the largest file that can be read from an archive.
const MaxFileMebibytes = 64

var (
	// Archives that cannot be read are known too, so that their owners are told. A browser may write rendu.tar(1).gz.
	archiveEnding = regexp.MustCompile(`(?i)\.(?:zip|tar|tgz|rar|7z|txz|tbz2?|tar[^./]*\.(?:gz|xz|bz2|zst))$`)
	// otherFormats are the first bytes of rar, 7z, xz, bzip2 and zstd.
	otherFormats = []string{"Rar!\x1a", "7z\xbc\xaf", "\xfd7zXZ", "BZh", "\x28\xb5\x2f\xfd"}
	absoluteName = regexp.MustCompile(`^(?:[A-Za-z]:)?/`)
)

// IsArchive reports whether a name is that of an archive, of a kind that can be read or not.
func IsArchive(name string) bool { return archiveEnding.MatchString(name) }

// Stem returns an archive's name without its extensions.
func Stem(name string) string { return archiveEnding.ReplaceAllString(name, "") }

// Budget is what some archives may take together.
type Budget struct {
	MaxMebibytes, MaxEntries int

	bytes   int64
	entries int
}

func (b *Budget) spend(bytes int64, entries int) error {
	if bytes > int64(b.MaxMebibytes)<<20-b.bytes {
		return ErrUnpackedSize.With(b.MaxMebibytes)
	}
	b.bytes += bytes
	b.entries += entries
	if b.entries > b.MaxEntries {
		return ErrEntries.With(b.MaxEntries)
	}
	return nil
}

// Archive is an archive's content.
type Archive struct {
	Root *Node
	// Outside has the names that lead out of the archive, which Root lacks.
	Outside []string

	budget *Budget
	file   io.Closer
}

// Close ends the use of the archive's nodes.
func (a *Archive) Close() {
	if a.file != nil {
		_ = a.file.Close() // It was only read.
	}
}

// Open reads a file as an archive. It goes by the content, since a .tar.gz is often a plain tar, or a zip.
func (n *Node) Open(ctx context.Context, budget *Budget) (*Archive, error) {
	a := &Archive{Root: newFolder(n.Name), budget: budget}
	content, err := a.content(n)
	if err == nil {
		err = a.read(ctx, content)
	}
	if err != nil {
		a.Close()
		return nil, err
	}
	return a, nil
}

func (a *Archive) content(n *Node) (*io.SectionReader, error) {
	if n.IsOnDisk() {
		file, err := n.openOnDisk()
		if err != nil {
			return nil, err
		}
		a.file = file
		return io.NewSectionReader(file, 0, n.size), nil
	}
	content, err := n.Read(MaxFileMebibytes << 20)
	if err != nil {
		return nil, err
	}
	size := int64(len(content))
	return io.NewSectionReader(bytes.NewReader(content), 0, size), a.budget.spend(size, 0)
}

func (a *Archive) read(ctx context.Context, content *io.SectionReader) error {
	start := make([]byte, 8)
	if _, err := content.ReadAt(start, 0); err != nil {
		return errDamaged
	}
	for _, mark := range otherFormats {
		if strings.HasPrefix(string(start), mark) {
			return errFormat
		}
	}
	switch {
	case string(start[:2]) == "PK" && start[2] < ' ':
		return a.readZip(ctx, content)
	case string(start[:2]) != "\x1f\x8b":
		return a.readTar(ctx, content)
	}
	plain, err := gzip.NewReader(content)
	if err != nil {
		return errDamaged
	}
	return a.readTar(ctx, plain)
}

// readZip reads only the list of entries. Each is decompressed when it is asked for.
func (a *Archive) readZip(ctx context.Context, content *io.SectionReader) error {
	list, err := zip.NewReader(content, content.Size())
	if err != nil {
		return errDamaged
	}
	for _, file := range list.File {
		const encrypted = 1
		if file.Flags&encrypted != 0 {
			return errEncrypted
		}
		n := &Node{open: file.Open, size: int64(file.UncompressedSize64), checksum: file.CRC32}
		if mode := file.Mode(); mode.IsDir() {
			n = newFolder("")
		} else if !mode.IsRegular() {
			n.Kind = Other
		}
		// Code page 850, that of a French Windows, has the accented letters of 437 in the same places.
		if err := a.add(ctx, decodeName(file.Name, charmap.CodePage850), n); err != nil {
			return err
		}
	}
	return nil
}

// meteredReader charges a budget for all that it reads, since a tar's headers can be a bomb too.
type meteredReader struct {
	ctx    context.Context
	source io.Reader
	budget *Budget
}

func (m meteredReader) Read(buffer []byte) (int, error) {
	count, err := m.source.Read(buffer)
	if err := m.budget.spend(int64(count), 0); err != nil {
		return 0, err
	}
	if err := yield.Err(m.ctx); err != nil {
		return 0, err
	}
	return count, err
}

// readTar keeps the files in memory, since a tar can only be read from its start.
func (a *Archive) readTar(ctx context.Context, source io.Reader) error {
	source = meteredReader{ctx, source, a.budget}
	entries := tar.NewReader(source)
	header, err := entries.Next()
	for ; err == nil; header, err = entries.Next() {
		err = a.addFromTar(ctx, header, entries)
		if err != nil {
			break
		}
	}
	if errors.Is(err, io.EOF) {
		_, err = io.Copy(io.Discard, source) // The checksum of a gzip is at its end.
	}
	if err == nil || ctx.Err() != nil || errors.Is(err, ErrUnpackedSize) || errors.Is(err, ErrEntries) {
		return err
	}
	return errDamaged
}

func (a *Archive) addFromTar(ctx context.Context, header *tar.Header, content io.Reader) error {
	n := &Node{Kind: Other, size: header.Size}
	switch {
	case header.Typeflag == tar.TypeXGlobalHeader:
		return nil
	case header.Size > int64(a.budget.MaxMebibytes)<<20:
		return ErrUnpackedSize.With(a.budget.MaxMebibytes)
	case header.Typeflag == tar.TypeDir:
		n = newFolder("")
	case header.Typeflag != tar.TypeReg:
	case header.Size > MaxFileMebibytes<<20:
		n.Kind, n.err = File, ErrTooLarge
	default:
		kept, before := make([]byte, header.Size), a.budget.bytes
		if _, err := io.ReadFull(content, kept); err != nil {
			return err
		}
		// The holes of a sparse file take memory without being read.
		if err := a.budget.spend(header.Size-(a.budget.bytes-before), 0); err != nil {
			return err
		}
		n.Kind, n.checksum = File, crc32.ChecksumIEEE(kept)
		n.open = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(kept)), nil }
	}
	return a.add(ctx, decodeName(header.Name, charmap.Windows1252), n)
}

// decodeName returns a name in composed UTF-8, with slashes.
func decodeName(name string, older *charmap.Charmap) string {
	if !utf8.ValidString(name) {
		name, _ = older.NewDecoder().String(name) // Every byte has a meaning in a code page.
	}
	return strings.ReplaceAll(norm.NFC.String(name), `\`, "/")
}

func newFolder(name string) *Node {
	return &Node{Name: name, Kind: Folder, children: map[string]*Node{}}
}

// add puts an entry in the tree, with the folders above it.
func (a *Archive) add(ctx context.Context, name string, n *Node) error {
	if err := a.budget.spend(0, 1); err != nil {
		return err
	}
	if absoluteName.MatchString(name) && name != "/" || strings.Contains("/"+name+"/", "/../") {
		a.Outside = append(a.Outside, name)
		return nil
	}
	if strings.HasSuffix(name, "/") {
		n = newFolder("")
	}
	folder := a.Root
	parts := strings.FieldsFunc(name, func(r rune) bool { return r == '/' })
	for i, part := range parts {
		switch {
		case part == ".":
		case i == len(parts)-1:
			n.Name = part
			folder.put(n)
		default:
			if folder.children[part] == nil {
				a.budget.entries++
			}
			folder = folder.put(newFolder(part))
		}
	}
	if err := a.budget.spend(0, 0); err != nil {
		return err
	}
	return yield.Err(ctx)
}

// put adds a child, and returns the node that has its name. One that is given twice, and differs, cannot be read.
func (n *Node) put(child *Node) *Node {
	first := n.children[child.Name]
	switch {
	case first == nil:
		n.children[child.Name] = child
		return child
	case first.Kind != child.Kind:
		*first = *newFolder(child.Name)
		first.err = errTwice
	case first.size != child.size || first.checksum != child.checksum:
		first.err = errTwice
	}
	return first
}
