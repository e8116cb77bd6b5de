package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// fileTime is the date of every file, so that the same sources give the same checksums.
var fileTime = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// pack writes an archive that unpacks into one folder of the same name.
func (r *release) pack(name string, contents bundle) error {
	write, extension := writeTar, ".tar.gz"
	if strings.Contains(name, "windows") {
		write, extension = writeZip, ".zip"
	}
	var archive bytes.Buffer
	if err := write(&archive, name+"/", contents); err != nil {
		return err
	}
	path := filepath.Join(r.out, name+extension)
	if err := os.WriteFile(path, archive.Bytes(), 0o644); err != nil {
		return err
	}
	fmt.Println(path)
	return nil
}

func writeTar(out io.Writer, folder string, contents bundle) error {
	compressed := gzip.NewWriter(out)
	archive := tar.NewWriter(compressed)
	for _, name := range contents.names() {
		f := contents[name]
		// Solaris's tar reads USTAR, and not every later extension.
		header := tar.Header{
			Name: folder + name, Mode: int64(f.mode), Size: int64(len(f.content)), ModTime: fileTime, Format: tar.FormatUSTAR,
		}
		if err := archive.WriteHeader(&header); err != nil {
			return err
		}
		if _, err := archive.Write(f.content); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return compressed.Close()
}

func writeZip(out io.Writer, folder string, contents bundle) error {
	archive := zip.NewWriter(out)
	for _, name := range contents.names() {
		header := zip.FileHeader{Name: folder + name, Method: zip.Deflate, Modified: fileTime}
		header.SetMode(contents[name].mode)
		entry, err := archive.CreateHeader(&header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(contents[name].content); err != nil {
			return err
		}
	}
	return archive.Close()
}

// writeChecksums covers every package in the folder, including those of earlier runs.
func writeChecksums(dir string) error {
	var sums strings.Builder
	for _, pattern := range []string{"bergerie-*.tar.gz", "bergerie-*.zip"} {
		names, _ := fs.Glob(os.DirFS(dir), pattern)
		for _, name := range names {
			content, err := os.ReadFile(filepath.Join(dir, name))
			if err != nil {
				return err
			}
			fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(content), name)
		}
	}
	return os.WriteFile(filepath.Join(dir, "SHA256SUMS"), []byte(sums.String()), 0o644)
}
