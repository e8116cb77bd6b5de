// Package tree shows folders on disk and archives in one form, for files that nobody vouches for.
//
// A Node is a file or a folder (tree.go). Below the node that a caller names, no link is ever followed.
// An archive is read in memory, within a Budget, and is never unpacked on disk (archive.go).
package tree

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sort"

	"bergerie/board"
)

const (
	// ErrTooLarge is what Read returns for a file past the caller's limit.
	ErrTooLarge board.Message = "it is too large"
	errReplaced board.Message = "it was replaced while it was being read"
)

// Kind is what a node is.
type Kind int

// The kinds. Other is a symbolic link, a hard one in an archive, a pipe or a device, none of which is ever read.
const (
	File Kind = iota
	Folder
	Other
)

// Node is a file or a folder, on disk or in an archive.
type Node struct {
	Name string
	Kind Kind

	// path and info are set on disk.
	path string
	info fs.FileInfo

	// These are set in an archive. Two entries of one name are the same file if their sizes and checksums agree.
	children map[string]*Node
	open     func() (io.ReadCloser, error)
	size     int64
	checksum uint32
	err      error
}

// At returns what lies at a path that the user has chosen, and so follows a link.
func At(path string) (*Node, error) {
	whole, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, withoutPath(err)
	}
	return onDisk(filepath.Base(whole), path, info), nil
}

func onDisk(name, path string, info fs.FileInfo) *Node {
	n := &Node{Name: name, Kind: Other, path: path, info: info, size: info.Size()}
	if info.IsDir() {
		n.Kind = Folder
	} else if info.Mode().IsRegular() {
		n.Kind = File
	}
	return n
}

// Size returns the bytes of a file, as its folder states them.
func (n *Node) Size() int64 { return n.size }

// IsOnDisk is false for an entry of an archive.
func (n *Node) IsOnDisk() bool { return n.info != nil }

// IsOneOf reports whether a node is one of some files on disk, however their paths are spelt.
func (n *Node) IsOneOf(files []fs.FileInfo) bool {
	for _, file := range files {
		if n.IsOnDisk() && os.SameFile(n.info, file) {
			return true
		}
	}
	return false
}

// List returns what a folder holds, by name.
func (n *Node) List() ([]*Node, error) {
	var nodes []*Node
	if !n.IsOnDisk() {
		for _, child := range n.children {
			nodes = append(nodes, child)
		}
		sort.Slice(nodes, func(i, j int) bool { return nodes[i].Name < nodes[j].Name })
		return nodes, n.err
	}
	entries, err := os.ReadDir(n.path)
	if err != nil {
		return nil, withoutPath(err)
	}
	for _, entry := range entries {
		info, err := entry.Info()
		if err != nil {
			return nil, withoutPath(err)
		}
		nodes = append(nodes, onDisk(entry.Name(), filepath.Join(n.path, entry.Name()), info))
	}
	return nodes, nil
}

// Read returns a file's content, if it has at most some bytes.
func (n *Node) Read(limit int64) ([]byte, error) {
	if n.err != nil {
		return nil, n.err
	}
	if n.size > limit {
		return nil, ErrTooLarge
	}
	file, err := n.reader()
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	content, err := io.ReadAll(io.LimitReader(file, limit+1))
	switch {
	case err != nil && !n.IsOnDisk():
		return nil, errDamaged
	case err != nil:
		return nil, withoutPath(err)
	case int64(len(content)) > limit:
		return nil, ErrTooLarge
	}
	return content, nil
}

func (n *Node) reader() (io.ReadCloser, error) {
	if n.IsOnDisk() {
		return n.openOnDisk()
	}
	file, err := n.open()
	if err != nil {
		return nil, errDamaged
	}
	return file, nil
}

// openOnDisk checks that no link has taken the place of the file that was listed.
func (n *Node) openOnDisk() (*os.File, error) {
	file, err := os.Open(n.path)
	if err != nil {
		return nil, withoutPath(err)
	}
	if info, err := file.Stat(); err != nil || !os.SameFile(info, n.info) {
		_ = file.Close()
		return nil, errReplaced
	}
	return file, nil
}

// withoutPath drops the path from an error, for a message that names the file itself.
func withoutPath(err error) error {
	var withPath *fs.PathError
	if errors.As(err, &withPath) {
		return withPath.Err
	}
	return err
}
