package cross

import (
	"archive/tar"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"sort"
	"strings"
)

// TarLine makes a sysroot on the station.
const TarLine = "cd / && tar cf /var/tmp/sysroot.tar usr/include lib/64 lib/sparcv9 usr/lib/*.o usr/lib/sparcv9/*.o usr/lib/sparcv9/*.so"

// The limits of what is copied from a sysroot. A station has about a tenth of each.
const (
	maxSysrootBytes   = 8 << 30
	maxSysrootEntries = 500_000
)

// entry is a file, a folder or a link of a sysroot, by its slash-separated name. Its header says which.
type entry struct {
	*tar.Header
	// open is set for a plain file.
	open func() (io.ReadCloser, error)
}

// errEnough ends a walk early.
var errEnough = errors.New("enough")

// walk visits the entries of a folder or of a tar file. In a folder, it does not go where nothing is needed.
func walk(source string, visit func(entry) error) error {
	info, err := os.Stat(source)
	if err != nil {
		return err
	}
	if info.IsDir() {
		return walkFolder(source, visit)
	}
	file, err := os.Open(source)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	content := io.Reader(file)
	if strings.HasSuffix(source, "gz") {
		content, err = gzip.NewReader(file)
	}
	if err != nil {
		return notTar(err)
	}
	for archive := tar.NewReader(content); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return notTar(err)
		}
		if err := visit(entry{header, func() (io.ReadCloser, error) { return io.NopCloser(archive), nil }}); err != nil {
			return err
		}
	}
}

func notTar(err error) error {
	return fmt.Errorf("it is not a whole .tar or .tar.gz file, and any other compression must first be undone (%w)", err)
}

func walkFolder(folder string, visit func(entry) error) error {
	files := os.DirFS(folder)
	return fs.WalkDir(files, ".", func(name string, found fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		if found.IsDir() && !isNeeded(name, tar.TypeDir) {
			return fs.SkipDir
		}
		header := &tar.Header{Name: name, Typeflag: tar.TypeReg}
		switch {
		case found.Type()&fs.ModeSymlink != 0:
			header.Typeflag = tar.TypeSymlink
			header.Linkname, err = os.Readlink(filepath.Join(folder, name))
		case !found.Type().IsRegular():
			return nil
		}
		if err != nil {
			return err
		}
		return visit(entry{header, func() (io.ReadCloser, error) { return files.Open(name) }})
	})
}

// libraryFolders are where the compiler looks for 64-bit libraries and start files.
var libraryFolders = []string{"lib/sparcv9", "usr/lib/sparcv9"}

// isNeeded leaves out the 32-bit libraries and all else that a station has, which would take minutes to copy.
func isNeeded(name string, kind byte) bool {
	folder := path.Dir(name)
	if strings.HasPrefix(name+"/", "usr/include/") {
		return true
	}
	for _, libraries := range libraryFolders {
		if strings.HasPrefix(libraries+"/", name+"/") || folder == libraries && kind != tar.TypeDir {
			return true
		}
	}
	// GCC tells the release of Solaris by the 32-bit start files.
	return (folder == "usr/lib" || folder == "lib") && (path.Ext(name) == ".o" || path.Base(name) == "64")
}

// sysrootCopy is a sysroot while it is copied.
type sysrootCopy struct {
	dir string
	// top is the folder that wraps the sysroot in an archive, with its slash, or "".
	top string
	// links has the target of each link. Both are names in the copy.
	links map[string]string
	// hashes has that of each file's content, and each link's target.
	hashes map[string]string
	bytes  int64
}

// copySysroot copies what a compiler needs into a new folder, and returns a hash of it.
func copySysroot(source, dir string) (hash string, err error) {
	c := sysrootCopy{dir: dir, links: map[string]string{}, hashes: map[string]string{}}
	if err := walk(source, c.findTop); err != nil && !errors.Is(err, errEnough) {
		return "", err
	}
	if err := walk(source, c.add); err != nil {
		return "", err
	}
	if err := c.makeLinks(); err != nil {
		return "", err
	}
	sum := sha256.New()
	for _, name := range sortedKeys(c.hashes) {
		_, _ = fmt.Fprintf(sum, "%q %q\n", name, c.hashes[name]) // A hash takes anything.
	}
	return fmt.Sprintf("%x", sum.Sum(nil)), nil
}

func (c *sysrootCopy) findTop(e entry) error {
	top, _, found := strings.Cut(path.Clean("/"+e.Name)+"/", "/usr/include/")
	if !found {
		return nil
	}
	c.top = strings.TrimPrefix(top+"/", "/")
	return errEnough
}

// nameInCopy returns "" for an entry that lies beside the sysroot.
func (c *sysrootCopy) nameInCopy(name string) string {
	name = strings.TrimPrefix(path.Clean("/"+name), "/")
	if !strings.HasPrefix(name, c.top) {
		return ""
	}
	return name[len(c.top):]
}

func (c *sysrootCopy) add(e entry) error {
	if strings.Contains("/"+e.Name+"/", "/../") {
		return fmt.Errorf("the entry %q leads out of it", e.Name)
	}
	name := c.nameInCopy(e.Name)
	if name == "" || !isNeeded(name, e.Typeflag) {
		return nil
	}
	if len(c.hashes) == maxSysrootEntries {
		return fmt.Errorf("it has more than %d headers and libraries", maxSysrootEntries)
	}
	switch e.Typeflag {
	case tar.TypeReg:
		return c.addFile(name, e)
	case tar.TypeLink:
		c.addLink(name, c.nameInCopy(e.Linkname))
	case tar.TypeSymlink:
		// As on the station, a target starts from the root if it is absolute, and can never go above that.
		target := e.Linkname
		if !path.IsAbs(target) {
			target = path.Join("/", path.Dir(name), target)
		}
		c.addLink(name, path.Clean(target))
	}
	return nil
}

func (c *sysrootCopy) addLink(name, target string) { c.links[name], c.hashes[name] = target, target }

func (c *sysrootCopy) addFile(name string, e entry) error {
	tooLarge := fmt.Errorf("its headers and libraries take more than %d GiB", maxSysrootBytes>>30)
	if e.Size > maxSysrootBytes-c.bytes {
		return tooLarge
	}
	content, err := e.open()
	if err != nil {
		return err
	}
	defer func() { _ = content.Close() }()
	place := filepath.Join(c.dir, name)
	if err := os.MkdirAll(filepath.Dir(place), 0o755); err != nil {
		return err
	}
	file, err := os.Create(place)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	sum := sha256.New()
	size, err := io.Copy(io.MultiWriter(file, sum), io.LimitReader(content, maxSysrootBytes-c.bytes+1))
	c.bytes += size
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return notTar(err)
	case err != nil:
		return err
	case c.bytes > maxSysrootBytes:
		return tooLarge
	}
	c.hashes[name] = fmt.Sprintf("%x", sum.Sum(nil))
	return file.Close()
}

// makeLinks comes after every file and folder, so that nothing is ever written through a link.
func (c *sysrootCopy) makeLinks() error {
	names := sortedKeys(c.links)
	for _, name := range names {
		if err := os.MkdirAll(filepath.Join(c.dir, path.Dir(name)), 0o755); err != nil {
			return err
		}
	}
	for _, name := range names {
		place := filepath.Join(c.dir, name)
		target, err := filepath.Rel(filepath.Dir(place), filepath.Join(c.dir, c.links[name]))
		if err == nil {
			err = os.Symlink(target, place)
		}
		if errors.Is(err, fs.ErrExist) {
			return fmt.Errorf("%s is both a link, and a file or a folder", name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func sortedKeys(values map[string]string) []string {
	keys := make([]string, 0, len(values))
	for key := range values {
		keys = append(keys, key)
	}
	sort.Strings(keys)
	return keys
}
